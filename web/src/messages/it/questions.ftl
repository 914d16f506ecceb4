ask-direct = { CAPITAL($clause) }?
ask-relative = { $things ->
    [true] È qualcosa che { $predicate }?
   *[false] È una persona che { $predicate }?
}
lead = { $yes ->
    [true] { $denies ->
        [true] Esatto
       *[false] Sì
    }
   *[false] No
}
answer = { $lead }, { $clause }.

own-yes = ha il tratto «{ $trait }»
own-no = non ha il tratto «{ $trait }»
own-many = hanno il tratto «{ $trait }»
own-word = { $trait }: { $word }
own-card = «{ $name }»

split-trait = { $yes } { $yes ->
    [one] { $one }
   *[other] { $many }
} e { $no } no.
split-name = Può essere { $name }, ma { $no ->
    [one] c’è un’altra possibilità
   *[other] ci sono altre { $no } possibilità
}.
split-other = { $yes } { $yes ->
    [one] corrisponde
   *[other] corrispondono
} e { $no } no.
split-brief = { $yes } sì, { $no } no.
