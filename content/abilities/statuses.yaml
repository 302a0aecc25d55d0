# yaml-language-server: $schema=../schema.json
# What openings and signatures lend. Each is named for what it does: a count leaves no time for more.
abilities:
  harder-hit: {name: Harder Hit, about: Wasted on a turn with no attack., modify: {damage_dealt: 70}}
  big-voice: {name: Big Voice, about: Worth as much as you dare shout., modify: {shout: 20}}
  free-blast: {name: Free Moves, about: The shout still costs., modify: {cost: 0}}
  strong-beam: {name: Stronger Beam, about: For when two blasts meet., modify: {struggle: 90}}
  longer-count: {name: Longer Count, about: Room for a shout., modify: {beat: 135}}
  better-dodges: {name: Better Dodges, about: Little use against fists., modify: {dodge: 20}}
  better-blocks: {name: Better Blocks, about: For whatever is too wide to dodge., modify: {block: 20}}
  braced: {name: Braced, about: Wasted if no attack comes., modify: {damage_taken: -80}}
  dug-in: {name: Dug In, about: Wasted if the fight ends first., modify: {damage_taken: -350}}

  reckless: {name: Reckless, about: Too cross to guard., modify: {damage_dealt: 30, damage_taken: 60}}
  no-guard: {name: Dropped Guard, about: It does not stay down., modify: {damage_taken: 70}}
  short-count: {name: Shorter Count, about: About one word fewer., modify: {beat: 70}}
  hoarse: {name: Hoarse, about: All that breath for nothing., modify: {shout: -20, struggle: -60}}
  weak-arm: {name: Weaker Hits, about: It will mend., modify: {damage_dealt: -45}}

  # Shared by most who gather, so that a flare is one answer to them and not the answer.
  fires-blind: {name: Fires Blind, about: It is large enough not to need aiming., fires_blind: 100}
