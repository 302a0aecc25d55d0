"""The days of a campaign, and what each can be spent on."""
