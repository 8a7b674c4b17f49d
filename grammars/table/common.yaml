language: en
skip_words: [please, pls, okay, ok, alright, um, uh, er, thanks, thank you]
expansion_rules:
  i: "(i|i'll|i will|let me)"
  we: "(we|we'll|let's|i|i'll)"
  my: "(my|our)"
  the: "(the|a|an|that|this|those|these|my|our|your|his|her|their|its|some)"
  us: "(us|me)"
  whats: "(what's|what is|what are)"
  tell: "(tell|give|read|show) [<us>]"
  numbered: "(number|option|choice)"
  for_player: "for {player}"
  roller: "with ({whose_dice:roller}) dice"
lists:
  text: {wildcard: true}
  name: {wildcard: true}
  names: {wildcard: true}
  whose_dice:
    values:
      - {in: "my own|my|real|physical|our own|their own|his own|her own", out: player}
      - {in: "your|virtual|digital", out: keeper}
