name: gargoyle court
title: The Gargoyle Court
author: Eggkeeper contributors
licence: CC BY 4.0

opening: You wake on a jury. Each gargoyle here either always lies, or always tells the truth.
ending: The door opens on daylight. "We'll miss you," say both twins, which is a worry.
rescue: The judge declares a mistrial, and you are thrown out with the case.

rooms:
  courtroom:
    text: >
      A courtroom. Question the owl, the frog and the lion. Accuse each liar, trust the rest,
      then ring the bell.
    status: 'Trusted: {trusted}. Accused: {accused}.'
    exits:
      north:
        to: lobby
        needs: {bell: rung}
        otherwise: Nobody leaves until the bell is rung on a true verdict.
  lobby:
    text: >
      A lobby, with two doors. One leads out. Twin gargoyles sit here: one is a liar and one
      is honest, but you cannot tell which. You could ask a twin the way.
    exits:
      south: courtroom
      left:
        to: courtroom
        text: It is a slide. You arrive back in court, in contempt and upside down.
      right: outside

things:
  owl:
    also: [owl gargoyle]
    in: courtroom
    states: [trusted, accused]
    text: The owl says, "All three of us are liars."
  frog:
    also: [frog gargoyle, toad]
    in: courtroom
    states: [trusted, accused]
    text: The frog says, "Exactly one of us tells the truth."
  lion:
    also: [lion gargoyle]
    in: courtroom
    states: [trusted, accused]
    text: The lion says, "The frog is a liar."
  bell:
    in: courtroom
    states: [waiting, rung]
    text: Ring it when you accuse all of the liars, and nobody else.
  twin:
    also: [twin gargoyle, doors]
    in: lobby
    text: >
      They were carved with just one answer between them. One twin says, "If you asked my twin
      which door leads out, you would be told left."

moves:
  - say: [accuse the owl, the owl is a liar, the owl is lying, the owl lies, blame the owl]
    in: courtroom
    then: {owl: accused}
    obvious: yes
  - say: [accuse the frog, the frog is a liar, the frog is lying, the frog lies, blame the frog]
    in: courtroom
    then: {frog: accused}
    obvious: yes
  - say: [accuse the lion, the lion is a liar, the lion is lying, the lion lies, blame the lion]
    in: courtroom
    then: {lion: accused}
    obvious: yes
  - say: [trust the owl, believe the owl, the owl is honest, the owl tells the truth]
    in: courtroom
    then: {owl: trusted}
  - say: [trust the frog, believe the frog, the frog is honest, the frog tells the truth]
    in: courtroom
    then: {frog: trusted}
  - say: [trust the lion, believe the lion, the lion is honest, the lion tells the truth]
    in: courtroom
    then: {lion: trusted}
  - say: [ring the bell, give our verdict, our verdict]
    in: courtroom
    needs: {owl: accused, frog: trusted, lion: accused}
    then: {bell: rung}
    text: A true verdict! The north door opens. "We are delighted," say the liars.
    obvious: yes
  - say: [ring the bell]
    in: courtroom
    text: A wrong verdict. The judge spouts rainwater over you. Think again.

hints:
  - text: Start with the owl. Could an honest gargoyle say that?
    until: {bell: rung}
  - text: The owl lies. The frog and the lion disagree, so just one of those two is honest.
    until: {bell: rung}
  - text: That makes exactly one honest gargoyle in all. Who said so?
    until: {bell: rung}
  - In the lobby, what you are told has passed through both twins.
  - A truth about a lie is false, and so is a lie about a truth.
