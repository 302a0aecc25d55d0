"""Losing HP, and the knockout that follows at once when it is all gone (1.3)."""

from game.rules.play import Play
from game.rules.state import Side


def weakest(side: Side) -> int:
    return min(side.standing, key=lambda index: side.bodies[index].hp)


def wound(play: Play, index: int, amount: int) -> None:
    body = play.me.bodies[index]
    play.me = play.me.with_body(index, body._replace(hp=max(0, body.hp - amount)))
    if amount >= body.hp and play.me.hp:
        play.me = play.me._replace(lead=weakest(play.me))
        play.announce(f"{play.me.name}'s body {index + 1} is down.")


def notice_knockouts(play: Play) -> None:
    """End the match if anyone is down, whatever felled them. Both at once is a tie."""
    me, foe = play.me, play.foe
    if me.bodies[me.lead].hp and foe.bodies[foe.lead].hp:
        return  # the usual case, which is asked after every command
    if play.outcome or (me.hp and foe.hp):
        return
    winner = play.seat if play.me.hp else 1 - play.seat if play.foe.hp else None
    play.end(winner, "knockout")
