"""The duel as a chat room: lines are appended to one stream and read from another."""
