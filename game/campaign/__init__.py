"""The campaign between fights: calendar, training, hunt, wishes and rewards. No clock, no files.

A `Campaign` joins a `CampaignContent` to a saved `CampaignState`. Each place lists its `Offer`s,
open or closed with a reason, and `days.take` plays one. What must happen next waits on the state's
agenda. Every choice passes `guard` as it is taken. `saiyan/` works without any of this.
"""
