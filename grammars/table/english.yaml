# What the tolerant matcher and the readers of dice and names know of English.
language: en
word_classes:
  # These say little by themselves, so they count for little whether they match or not.
  small: >-
    a an the this that these those it its i ill im id ive me my we well were weve us our you your youre he
    she her him his they them their theyre is are am was be been being do does did have has had will
    would can could shall should may might must to of in on at for with by from as into onto and or but so
    then than if just now here there thats theres lets let please kindly thanks thank ok okay alright um uh
    er hey hi oh ah hmm yeah yes right really very quite some any all 1 go going gonna get got want wanna
    like need think guess maybe ahead again too also about up out s keeper sure mind quick quickly bit little
    time currently actually still even already yet exactly real
  # A word of a longer name that must not stand for the whole of it.
  reserved: >-
    north south east west down left back light dark strong smart social dragon egg roll attack next stop
    help old sir lady lord who very under
  titles: sir lady lord dame dr doctor mr mrs ms miss captain old young little big king queen saint st
  particles: the of ap de van von der la le al bin ibn mac
  # Real dice.
  light: light lights lite white whites
  dark: dark darks black blacks
  total: total totals totalling totaling altogether sum adds makes equals
  slip: sorry no wait mean actually oops rather correction
  every: all both every each
  link: is are was were shows show showing came
