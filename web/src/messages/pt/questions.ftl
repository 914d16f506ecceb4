ask-direct = { CAPITAL($clause) }?
ask-relative = { $things ->
    [true] É algo que { $predicate }?
   *[false] É alguém que { $predicate }?
}
lead = { $yes ->
    [true] { $denies ->
        [true] Isso mesmo
       *[false] Sim
    }
   *[false] Não
}
answer = { $lead }, { $clause }.

own-yes = tem o atributo “{ $trait }”
own-no = não tem o atributo “{ $trait }”
own-many = têm o atributo “{ $trait }”
own-word = { $trait }: { $word }
own-card = “{ $name }”

split-trait =
    { $yes ->
        [0] { $yes } { $many } e { $no } não.
        [one] { $yes } { $one } e { $no } não.
       *[other] { $yes } { $many } e { $no } não.
    }
split-name = Pode ser { $name }, mas há mais { $no }.
split-other =
    { $yes ->
        [0] { $yes } combinam e { $no } não.
        [one] { $yes } combina e { $no } não.
       *[other] { $yes } combinam e { $no } não.
    }
split-brief = { $yes } sim, { $no } não.
