### The guided rounds. They are spoken too, and can be played without them.

title = Try a round
skip = Skip
done = Let’s play!

fearz-cards = These are your secret cards.
fearz-secret = When you see the Ghost, you laugh!
fearz-mine = There is your Ghost! Laugh!
fearz-watch = Look! Panda sneezes. What scared Panda?
fearz-calm = No Ghost here. Stay calm.
fearz-again = Panda sneezes again!
fearz-both = One monster was on both cards. Tap Panda.
fearz-which = Which monster scares Panda?
fearz-paid = A point for you, who watched, and a point for Panda, who acted so well!

whosWho-hat = Who is on Owl’s card? Ask: a hat?
whosWho-hatless = Yes, a hat! Knock down everyone without one.
whosWho-glasses = Now ask: glasses?
whosWho-glassesless = Yes, glasses! Knock down everyone without them.
whosWho-call = Only Mei is left. Call her!
whosWho-found = It is Mei! Find the card before yours is found.
whosWho-askHat = A hat?
whosWho-askGlasses = Glasses?
