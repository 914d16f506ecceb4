//! Rooms, logs, decks and photos.

use futures_util::future::join_all;
use guesswork_decks::wire::DeckRefusal;

use super::*;

against_both![
    a_log_takes_each_position_once_and_comes_back_in_order,
    a_room_changes_its_game_with_the_entry_that_says_so,
    rooms_are_unique_counted_and_deleted_whole,
    a_deck_opens_to_its_keys_and_refuses_a_stale_save,
    a_photo_is_its_holders_alone_and_goes_with_the_last,
    a_deck_keeps_its_photos_and_only_the_newest_spares,
];

async fn add(store: &dyn Store, deck: DeckId, photo: &Photo) -> StoreResult<()> {
    store
        .change_deck(DeckWrite::AddPhotos {
            deck,
            photos: vec![photo.clone()],
            quota: QUOTA,
        })
        .await
}

async fn a_log_takes_each_position_once_and_comes_back_in_order(database: &TestDatabase) {
    let store = &*database.server(FORMAT).await.unwrap();
    let leases = join_all([(); 3].map(|()| open(store, new_room(&[])))).await;
    let entry = |lease: Lease, seq| format!("{} {seq} 李'\\", lease.room);
    for seq in 1..20 {
        let appends = leases
            .iter()
            .map(|&lease| store.append(lease, write(seq, &entry(lease, seq))));
        assert_eq!(join_all(appends).await, [Ok(()); 3]);
    }
    // Two refusals in a batch do not fail the third write.
    let mixed = leases
        .iter()
        .zip([19, 21, 20])
        .map(|(&lease, seq)| store.append(lease, write(seq, &entry(lease, seq))));
    let refused = Err(StoreError::NotOwner);
    assert_eq!(join_all(mixed).await, [refused, refused, Ok(())]);
    for (lease, length) in leases.into_iter().zip([20, 20, 21]) {
        let log = store.log(lease.room).await.unwrap();
        assert_eq!(log[0], "first");
        assert_eq!(
            log[1..],
            Vec::from_iter((1..length).map(|seq| entry(lease, seq)))
        );
    }
}

async fn a_room_changes_its_game_with_the_entry_that_says_so(database: &TestDatabase) {
    let store = &*database.server(FORMAT).await.unwrap();
    let rooms = [(); 3].map(|()| new_room(&[]));
    let leases = join_all(rooms.clone().map(|room| open(store, room))).await;
    let switch = |position| Write {
        game: Some(Kind::Fearz),
        ..write(position, "switch")
    };
    let games = async || {
        let found = join_all(rooms.iter().map(|room| store.find(room.code))).await;
        Vec::from_iter(found.into_iter().map(|room| room.unwrap().game.unwrap()))
    };

    let outcomes = tokio::join!(
        store.append(leases[0], write(1, "move")),
        store.append(leases[1], switch(1)),
        store.append(leases[2], switch(7)),
    );
    assert_eq!(outcomes, (Ok(()), Ok(()), Err(StoreError::NotOwner)));
    assert_eq!(games().await, [Kind::WhosWho, Kind::Fearz, Kind::WhosWho]);
    store.append(leases[1], write(2, "move")).await.unwrap();
    assert_eq!(games().await, [Kind::WhosWho, Kind::Fearz, Kind::WhosWho]);
}

async fn rooms_are_unique_counted_and_deleted_whole(database: &TestDatabase) {
    let store = &*database.server(FORMAT).await.unwrap();
    let room = new_room(&[]);
    let lease = open(store, room.clone()).await;
    assert_eq!(store.create(room.clone()).await, Err(StoreError::CodeTaken));
    let rush = join_all([(); 4].map(|()| store.create(new_room(&[])))).await;
    assert_eq!(
        rush.iter()
            .filter(|&&made| made == Err(StoreError::Full))
            .count(),
        2
    );

    assert!(store.idle(1, 0).await.unwrap().is_empty());
    assert_eq!(store.idle(0, lease.room).await.unwrap().len(), 2);
    let idle = store.idle(0, 0).await.unwrap().remove(0);
    assert_eq!(
        (idle.id, idle.code, idle.length),
        (lease.room, Some(room.code), 1)
    );

    store.append(lease, write(1, "just in time")).await.unwrap();
    store.delete(lease.room, 1).await.unwrap();
    assert_eq!(store.log(lease.room).await.unwrap().len(), 2);
    store.delete(lease.room, 2).await.unwrap();
    assert_eq!(
        store.find(room.code).await.err(),
        Some(StoreError::NoSuchRoom)
    );
    assert_eq!(store.log(lease.room).await, Err(StoreError::NoSuchRoom));
    assert_eq!(
        store.append(lease, write(2, "late")).await,
        Err(StoreError::NotOwner)
    );
    assert_ne!(open(store, room).await.room, lease.room);
}

async fn a_deck_opens_to_its_keys_and_refuses_a_stale_save(database: &TestDatabase) {
    let store = &*database.server(FORMAT).await.unwrap();
    let [(key, deck), (other_key, other)] = [new_deck(store).await, new_deck(store).await];
    let third = DeckWrite::Create {
        key: token(),
        quota: QUOTA,
    };
    assert_eq!(
        store.change_deck(third).await,
        Err(StoreError::Deck(DeckRefusal::DecksFull))
    );
    assert_eq!(
        store.deck_keys().await.unwrap(),
        [(deck, key.reveal()), (other, other_key.reveal())]
    );

    let face = photo(1, 10);
    add(store, deck, &face).await.unwrap();
    let save = || {
        store.change_deck(DeckWrite::Save {
            deck,
            revision: 0,
            draft: draft(&[&face]),
            format: FIRST_FORMAT,
        })
    };
    assert_eq!(
        [save().await, save().await],
        [Ok(()), Err(StoreError::Deck(DeckRefusal::DeckChanged))]
    );

    let play_key = token();
    let share = |play_key| store.change_deck(DeckWrite::Share { deck, play_key });
    share(Some(play_key)).await.unwrap();
    let shared = store.deck(play_key).await.unwrap();
    assert_eq!((shared.revision, &shared.key), (1, &key.reveal()));
    assert_eq!(
        store.with_photos(shared).await.unwrap(),
        (draft(&[&face]), vec![face.clone()])
    );
    share(None).await.unwrap();
    assert_eq!(
        store.deck(play_key).await.err(),
        Some(StoreError::Deck(DeckRefusal::NoSuchDeck))
    );
    store.change_deck(DeckWrite::Delete(deck)).await.unwrap();
    assert_eq!(
        store.deck(key).await.err(),
        Some(StoreError::Deck(DeckRefusal::NoSuchDeck))
    );
    assert_eq!(
        add(store, deck, &face).await,
        Err(StoreError::Deck(DeckRefusal::NoSuchDeck))
    );
}

async fn a_photo_is_its_holders_alone_and_goes_with_the_last(database: &TestDatabase) {
    let store = &*database.server(FORMAT).await.unwrap();
    let (face, next) = (photo(1, 600_000), photo(2, 600_000));
    let (key, photos) = (token(), vec![face.clone()]);
    store
        .change_deck(DeckWrite::Import {
            key,
            draft: draft(&[&face]),
            format: FIRST_FORMAT,
            photos,
        })
        .await
        .unwrap();
    let deck = store.deck(key).await.unwrap().id;
    let room = open(store, new_room(&[&face])).await.room;

    let (other_key, other) = new_deck(store).await;
    let borrow = DeckWrite::Save {
        deck: other,
        revision: 0,
        draft: draft(&[&face]),
        format: FIRST_FORMAT,
    };
    store.change_deck(borrow).await.unwrap();
    assert!(
        store
            .deck(other_key)
            .await
            .unwrap()
            .draft
            .photos()
            .is_empty()
    );
    assert_eq!(
        store.photo(PhotoHolder::Deck(other), face.id).await,
        Err(StoreError::Deck(DeckRefusal::NoSuchPhoto))
    );

    store.change_deck(DeckWrite::Delete(deck)).await.unwrap();
    assert_eq!(
        store.photo(PhotoHolder::Room(room), face.id).await,
        Ok(face)
    );
    assert_eq!(
        add(store, other, &next).await,
        Err(StoreError::Deck(DeckRefusal::PhotosFull))
    );
    store.delete(room, 1).await.unwrap();
    assert_eq!(add(store, other, &next).await, Ok(()));
}

async fn a_deck_keeps_its_photos_and_only_the_newest_spares(database: &TestDatabase) {
    let store = &*database.server(FORMAT).await.unwrap();
    let (_, deck) = new_deck(store).await;
    let named = photo(0, 1);
    add(store, deck, &named).await.unwrap();
    store
        .change_deck(DeckWrite::Save {
            deck,
            revision: 0,
            draft: draft(&[&named]),
            format: FIRST_FORMAT,
        })
        .await
        .unwrap();
    let photos = Vec::from_iter((1..=130).map(|number| photo(number, 1)));
    store
        .change_deck(DeckWrite::AddPhotos {
            deck,
            photos,
            quota: QUOTA,
        })
        .await
        .unwrap();
    store.change_deck(DeckWrite::DropUnused).await.unwrap();
    let kept =
        [0, 1, 2, 3, 130].map(|number| store.photo(PhotoHolder::Deck(deck), photo(number, 1).id));
    let kept = Vec::from_iter(join_all(kept).await.iter().map(Result::is_ok));
    assert_eq!(kept, [true, false, false, true, true]);
}

#[tokio::test]
async fn a_room_has_one_owner_and_a_former_one_writes_nothing() {
    let database = guesswork_rig::Postgres::start().unwrap();
    let (first, second) = tokio::join!(node(&database, FORMAT), node(&database, FORMAT));
    let (first, second) = (first.unwrap(), second.unwrap());
    let old = open(&first, new_room(&[])).await;
    let room = old.room;
    assert!(
        matches!(second.acquire(room).await, Ok(Ownership::Theirs(id, _)) if id == first.node_id())
    );
    second.delete(room, 1).await.unwrap();
    first.append(old, write(1, "kept")).await.unwrap();

    database.sql("UPDATE nodes SET until = now()").unwrap();
    assert_eq!(
        Vec::from_iter(second.renew().await.unwrap().into_keys()),
        [second.node_id()]
    );
    let new = own(&second, room).await;
    assert_eq!(
        first.append(old, write(2, "late")).await,
        Err(StoreError::NotOwner)
    );
    assert!(!first.renew().await.unwrap().contains_key(&first.node_id()));
    first.release(old).await.unwrap();
    second.append(new, write(2, "new")).await.unwrap();
    assert_eq!(first.log(room).await.unwrap(), ["first", "kept", "new"]);

    second.release(new).await.unwrap();
    assert_eq!(
        first.acquire(room).await.err(),
        Some(StoreError::NotOwner),
        "a node whose lease has run out takes no room"
    );
    let third = node(&database, FORMAT).await.unwrap();
    for _ in 0..20 {
        let attempts = join_all([&second, &third].map(|node| node.acquire(room))).await;
        let won = attempts
            .into_iter()
            .filter_map(|attempt| match attempt.unwrap() {
                Ownership::Ours(lease) => Some(lease),
                Ownership::Theirs(..) => None,
            });
        let [lease] = <[Lease; 1]>::try_from(Vec::from_iter(won)).unwrap();
        second.release(lease).await.unwrap();
    }
}
