# yaml-language-server: $schema=../schema.json
# Being dead, who is met there, and being wished back.
encounters:
  check-in:
    name: The next dimension
    who: king-kai
    backdrop: snake-way
    text: |
      An ogre stamps your hand and issues you a halo, slightly used. Your friends will wish you back in a few days. The calendar will not wait for that.
      A voice in your head says, "Since you're here, there's a road. It's only a million kilometres."
  wished-back:
    name: Wished back
    who: goten
    backdrop: island
    text: |
      The halo pops like a soap bubble. Goten is holding a shovel and a very long receipt.
      "We borrowed somebody else's dragon. Don't ask. Did you bring me anything?"
