use guesswork_bots::whos_who::Pools;

#[test]
fn the_reference_values_are_met() {
    let rows: Vec<_> = include_str!("pools.csv").lines().skip(1).collect();
    assert_eq!(rows.len(), 17 * 17);
    for row in rows {
        let cells: Vec<_> = row.split(',').collect();
        let numbers = |cell: usize| -> Vec<usize> {
            cells[cell]
                .split([' ', '/'])
                .map(|n| n.parse().unwrap())
                .collect()
        };
        let (n, m) = (numbers(0)[0], numbers(1)[0]);
        for (early_call, cell) in [(false, 2), (true, 4)] {
            let (pools, win) = (Pools::solved(early_call), numbers(cell));
            assert_eq!(pools.wins(n, m) * win[1], win[0] * n * m, "{row}");
            assert_eq!(
                Vec::from_iter(pools.best_sizes(n, m)),
                numbers(cell + 1),
                "{row}"
            );
        }
    }
}

/// The closed form of M. Nica, arXiv:1509.03327, multiplied through by `n × m`.
#[test]
fn nicas_closed_form_holds_for_all_pools() {
    let pools = Pools::solved(false);
    // The k for which 2^k < size <= 2^(k+1).
    let order = |size: usize| (size - 1).ilog2();
    for (n, m) in (2..=64).flat_map(|n| (2..=64).map(move |m| (n, m))) {
        let behind = order(n) > order(m);
        let k = order(n).min(order(m));
        let (wins, ask) = if behind {
            ((2 << k) * m - 2 * ((2 << (2 * k)) + 1) / 3, 1 << k)
        } else {
            (n * m + 2 * ((1 << (2 * k)) + 2) / 3 - (1 << k) * n, n / 2)
        };
        assert_eq!(pools.wins(n, m), wins, "{n} against {m}");
        assert!(
            pools.best_sizes(n, m).any(|size| size == ask),
            "{n} against {m}"
        );
    }
}
