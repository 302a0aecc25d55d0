"""Aims, and 95% margins for means. Shares use `game.simulation.pool.Rate`."""

from math import sqrt
from statistics import fmean, stdev

from game.simulation.pool import Z_95


def mean_and_margin(values):
    return fmean(values), Z_95 * stdev(values) / sqrt(len(values))


def paired_lead(ones, others):
    """The mean of the differences, trial by trial, and its margin."""
    return mean_and_margin([one - other for one, other in zip(ones, others, strict=True)])


def verdict(aim, met):
    return aim if met else f"{aim}: **missed**"
