//! What every store promises, run against each.

use futures_util::future::join_all;
use serde_json::json;

use super::*;

macro_rules! against_both {
    ($($test:ident),* $(,)?) => {
        mod sqlite {$(
            #[tokio::test]
            async fn $test() {
                let folder = tempfile::tempdir().unwrap();
                super::$test(&super::Sqlite::open(folder.path()).unwrap()).await;
            }
        )*}
        mod postgres {$(
            #[tokio::test]
            async fn $test() {
                let database = guesswork_rig::Postgres::start().unwrap();
                super::$test(&super::node(&database).await).await;
            }
        )*}
    };
}

against_both![
    a_log_takes_each_position_once_and_comes_back_in_order,
    rooms_are_unique_counted_and_deleted_whole,
    a_deck_opens_to_its_keys_and_refuses_a_stale_save,
    a_photo_is_its_holders_alone_and_goes_with_the_last,
    a_deck_keeps_its_photos_and_only_the_newest_spares,
];

const QUOTA: Quota = Quota {
    decks: 2,
    photo_megabytes: 1,
};

fn token() -> Token {
    Token::random(&mut rand::rng())
}

async fn node(database: &guesswork_rig::Postgres) -> Postgres {
    let store = Postgres::open(&database.url().parse().unwrap())
        .await
        .unwrap();
    let node = Node {
        address: "nowhere.invalid:1".into(),
        sign: token(),
        countersign: token(),
    };
    store.join(&node).await.unwrap();
    store
}

fn new_room(photos: &[&Photo]) -> NewRoom {
    NewRoom {
        code: Code::random(&mut rand::rng()),
        game: Kind::WhosWho,
        entry: "first".into(),
        photos: photos.iter().map(|photo| photo.id).collect(),
        most_rooms: 3,
    }
}

async fn own(store: &dyn Store, room: RoomId) -> Lease {
    let Claim::Ours(lease) = store.claim(room).await.unwrap() else {
        panic!("another node has it")
    };
    lease
}

async fn open(store: &dyn Store, room: NewRoom) -> Lease {
    store.create(room.clone()).await.unwrap();
    let found = store.find(room.code).await.unwrap();
    assert_eq!(found.game, room.game);
    own(store, found.id).await
}

fn photo(number: u32, bytes: usize) -> Photo {
    Photo {
        id: format!("photo-{number:032x}").parse().unwrap(),
        jpeg: vec![number as u8; bytes],
    }
}

fn draft(photos: &[&Photo]) -> Draft {
    let character =
        |photo: &&Photo| json!({"name": "李 \u{0}'\\", "picture": photo.id.to_string()});
    let characters = Vec::from_iter(photos.iter().map(character));
    serde_json::from_value(json!({"title": "Zoë", "characters": characters})).unwrap()
}

async fn new_deck(store: &dyn Store) -> (Token, DeckId) {
    let key = token();
    store
        .change_deck(DeckWrite::Create { key, quota: QUOTA })
        .await
        .unwrap();
    (key, store.deck(key).await.unwrap().id)
}

async fn add(store: &dyn Store, deck: DeckId, photo: &Photo) -> Stored<()> {
    store
        .change_deck(DeckWrite::AddPhotos {
            deck,
            photos: vec![photo.clone()],
            quota: QUOTA,
        })
        .await
}

async fn a_log_takes_each_position_once_and_comes_back_in_order(store: &dyn Store) {
    let leases = join_all([(); 3].map(|()| open(store, new_room(&[])))).await;
    let entry = |lease: Lease, seq| format!("{} {seq} 李'\\", lease.room);
    for seq in 1..20 {
        let appends = leases
            .iter()
            .map(|&lease| store.append(lease, seq, entry(lease, seq)));
        assert_eq!(join_all(appends).await, [Ok(()); 3]);
    }
    // Two refusals in a group do not take the third down with them.
    let mixed = leases
        .iter()
        .zip([19, 21, 20])
        .map(|(&lease, seq)| store.append(lease, seq, entry(lease, seq)));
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

async fn rooms_are_unique_counted_and_deleted_whole(store: &dyn Store) {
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

    store.append(lease, 1, "just in time".into()).await.unwrap();
    store.delete(lease.room, 1).await.unwrap();
    assert_eq!(store.log(lease.room).await.unwrap().len(), 2);
    store.delete(lease.room, 2).await.unwrap();
    assert_eq!(
        store.find(room.code).await.err(),
        Some(StoreError::NoSuchRoom)
    );
    assert_eq!(store.log(lease.room).await, Err(StoreError::NoSuchRoom));
    assert_eq!(
        store.append(lease, 2, "late".into()).await,
        Err(StoreError::NotOwner)
    );
    assert_ne!(open(store, room).await.room, lease.room);
}

async fn a_deck_opens_to_its_keys_and_refuses_a_stale_save(store: &dyn Store) {
    let [(key, deck), (other_key, other)] = [new_deck(store).await, new_deck(store).await];
    let third = DeckWrite::Create {
        key: token(),
        quota: QUOTA,
    };
    assert_eq!(store.change_deck(third).await, Err(StoreError::DecksFull));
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
        })
    };
    assert_eq!(
        [save().await, save().await],
        [Ok(()), Err(StoreError::DeckChanged)]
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
        Some(StoreError::NoSuchDeck)
    );
    store.change_deck(DeckWrite::Delete(deck)).await.unwrap();
    assert_eq!(store.deck(key).await.err(), Some(StoreError::NoSuchDeck));
    assert_eq!(add(store, deck, &face).await, Err(StoreError::NoSuchDeck));
}

async fn a_photo_is_its_holders_alone_and_goes_with_the_last(store: &dyn Store) {
    let (face, next) = (photo(1, 600_000), photo(2, 600_000));
    let (key, photos) = (token(), vec![face.clone()]);
    store
        .change_deck(DeckWrite::Import {
            key,
            draft: draft(&[&face]),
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
        store.photo(Holder::Deck(other), face.id).await,
        Err(StoreError::NoSuchPhoto)
    );

    store.change_deck(DeckWrite::Delete(deck)).await.unwrap();
    assert_eq!(store.photo(Holder::Room(room), face.id).await, Ok(face));
    assert_eq!(add(store, other, &next).await, Err(StoreError::PhotosFull));
    store.delete(room, 1).await.unwrap();
    assert_eq!(add(store, other, &next).await, Ok(()));
}

async fn a_deck_keeps_its_photos_and_only_the_newest_spares(store: &dyn Store) {
    let (_, deck) = new_deck(store).await;
    let named = photo(0, 1);
    add(store, deck, &named).await.unwrap();
    store
        .change_deck(DeckWrite::Save {
            deck,
            revision: 0,
            draft: draft(&[&named]),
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
    store.change_deck(DeckWrite::DropSpares).await.unwrap();
    let kept = [0, 1, 2, 3, 130].map(|number| store.photo(Holder::Deck(deck), photo(number, 1).id));
    let kept = Vec::from_iter(join_all(kept).await.iter().map(Result::is_ok));
    assert_eq!(kept, [true, false, false, true, true]);
}

#[tokio::test]
async fn a_room_has_one_owner_and_a_former_one_writes_nothing() {
    let database = guesswork_rig::Postgres::start().unwrap();
    let (first, second) = tokio::join!(node(&database), node(&database));
    let old = open(&first, new_room(&[])).await;
    let room = old.room;
    assert!(matches!(second.claim(room).await, Ok(Claim::Theirs(id, _)) if id == first.me()));
    second.delete(room, 1).await.unwrap();
    first.append(old, 1, "kept".into()).await.unwrap();

    database.sql("UPDATE nodes SET until = now()").unwrap();
    assert_eq!(
        Vec::from_iter(second.renew().await.unwrap().into_keys()),
        [second.me()]
    );
    let new = own(&second, room).await;
    assert_eq!(
        first.append(old, 2, "late".into()).await,
        Err(StoreError::NotOwner)
    );
    assert!(!first.renew().await.unwrap().contains_key(&first.me()));
    first.release(old).await.unwrap();
    second.append(new, 2, "new".into()).await.unwrap();
    assert_eq!(first.log(room).await.unwrap(), ["first", "kept", "new"]);

    second.release(new).await.unwrap();
    assert_eq!(
        first.claim(room).await.err(),
        Some(StoreError::NotOwner),
        "the dead take nothing"
    );
    let third = node(&database).await;
    for _ in 0..20 {
        let claims = join_all([&second, &third].map(|node| node.claim(room))).await;
        let won = claims.into_iter().filter_map(|claim| match claim.unwrap() {
            Claim::Ours(lease) => Some(lease),
            Claim::Theirs(..) => None,
        });
        let [lease] = <[Lease; 1]>::try_from(Vec::from_iter(won)).unwrap();
        second.release(lease).await.unwrap();
    }
}
