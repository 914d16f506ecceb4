//! A user's name and picture as they can be printed, with a warning for whatever cannot.

use guesswork_decks::{Photo, is_library_picture};
use krilla::image::Image;

use crate::Warning;
use crate::card::{Likeness, Portrait};
use crate::press::Supplies;

const LONGEST_NAME: usize = 60;

pub fn portrait(
    supplies: &mut Supplies,
    name: &str,
    picture: Option<&str>,
    photos: &[Photo],
) -> Portrait {
    let parts = name.split(|c: char| c.is_whitespace() || c.is_control());
    let mut name = parts
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(" ");
    if name.chars().count() > LONGEST_NAME {
        name = name.chars().take(LONGEST_NAME - 1).chain(['…']).collect();
        supplies.warn(Warning::LongName { name: name.clone() });
    }
    supplies.check_glyphs(&name);
    let picture = picture.and_then(|picture| {
        let found = likeness(picture, photos);
        if found.is_none() {
            let picture = picture.chars().take(LONGEST_NAME).collect();
            supplies.warn(Warning::NoPicture {
                name: name.clone(),
                picture,
            });
        }
        found
    });
    Portrait { name, picture }
}

fn likeness(picture: &str, photos: &[Photo]) -> Option<Likeness> {
    if let Ok(id) = picture.parse() {
        let photo = photos.iter().find(|photo| photo.id == id)?;
        let image = Image::from_jpeg(photo.jpeg.clone().into(), true);
        return image.ok().map(Likeness::Photo);
    }
    if is_library_picture(picture) {
        let path = picture.replace(':', "/");
        return crate::files::picture(&path).map(|_| Likeness::Whole(path, 0.8));
    }
    let path = format!("faces/{picture}");
    crate::files::picture(&path).map(|_| Likeness::Bust(path))
}
