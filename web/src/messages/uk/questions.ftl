ask-direct = { CAPITAL($clause) }?
# The predicate brings its own subject, so people and things share the frame.
ask-relative = { $things ->
    [true] Чи правда, що { $predicate }?
   *[false] Чи правда, що { $predicate }?
}
lead = { $yes ->
    [true] { $denies ->
        [true] Саме так
       *[false] Так
    }
   *[false] Ні
}
answer = { $lead }, { $clause }.

own-yes = має ознаку «{ $trait }»
own-no = не має ознаки «{ $trait }»
own-many = мають ознаку «{ $trait }»
own-word = { $trait }: { $word }
own-card = «{ $name }»

split-trait = { $yes } { $yes ->
    [one] { $one }
   *[other] { $many }
}, а { $no } — ні.
split-name = Це може бути { $name }, але є ще { $no }.
split-other = { $yes } { $yes ->
    [one] підходить
   *[other] підходять
}, а { $no } — ні.
split-brief = { $yes } так, { $no } ні.
