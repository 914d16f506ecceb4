has = { $at ->
    [start] починається на
    [end] закінчується на
   *[anywhere] містить
} { UPPER($letters) }
vowel = { $at ->
    [start] починається на
    [end] закінчується на
   *[anywhere] містить
} голосну
consonant = { $at ->
    [start] починається на
    [end] закінчується на
   *[anywhere] містить
} приголосну
range = { $at ->
    [start] починається на
    [end] закінчується на
   *[anywhere] містить
} літеру від { UPPER($from) } до { UPPER($to) }
length = { $compare ->
    [exactly] має
    [more] має більш ніж
    [fewer] має менш ніж
    [at_least] має щонайменше
   *[at_most] має щонайбільше
} { $count } { $count ->
    [one] літеру
    [few] літери
    [many] літер
   *[other] літери
}
double = має подвоєну літеру
