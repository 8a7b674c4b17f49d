# Classes of English words that the readers of slots need.
language: en
word_classes:
  # Slots that only colour a result, so that doubt about them is no reason to ask.
  loose_slots: topic describe.text
  # Slots whose free text is kept to the letter, whatever else it sounds like.
  verbatim_slots: _ text dice phrase sentence sound players nickname topic
  # Without one of these or a comma, a sentence's free text is taken whole.
  asides: sorry wait actually mean please thanks think he hes she shes its has give
  # With none of these, an answer to "who is playing?" is only names.
  talk: >-
    i im me my we were weve us our you your it its is are am was be this that thats there theres
    here what whats who whos how can could do does dont not no just only ok okay oh um uh so hi
    hello hey sorry please well wait back dm gm play playing player players game names name plus
    with
  # A word of a longer name that must not stand for the whole of it.
  small: >-
    a an the this that these those it its i ill im id ive me my we well were weve us our you your
    youre he she her him his they them their theyre is are am was be been being do does did have has
    had will would can could shall should may might must to of in on at for with by from as into
    onto and or but so then than if just now here there thats theres lets let please kindly thanks
    thank ok okay alright um uh er hey hi oh ah hmm yeah yes right really very quite some any all 1
    go going gonna get got want wanna like need think guess maybe ahead again too also about up out
    s keeper sure mind quick quickly bit little try time currently actually still even already yet
    exactly real
  reserved: >-
    north south east west down left back light dark strong smart social dragon egg roll attack next
    stop help old sir lady lord who very under
  # Small words that also begin names.
  forenames: will may
  titles: >-
    sir lady lord dame dr doctor mr mrs ms miss captain old young little big king queen saint st
  particles: the of ap de van von der la le al bin ibn mac
  # Real dice.
  light: light lights lite white whites pale
  dark: dark darks black blacks
  total: together total totals totalling totaling altogether sum adds makes equals
  slip: sorry no wait mean actually oops rather correction
  # The number after one of these is no die.
  disowning: not isnt wasnt need needed needing beat beats against
  ditto: so same too also likewise well
  every: all both every each rest
  link: is are was were shows show showing came
