import joined from "glyph:arrows-merge-bold";
import type { JSX } from "preact";
import { useMessages } from "../../messages/index.ts";
import { Button } from "../../ui/controls/Button.tsx";
import type { OpenDeck } from "../open-deck.ts";
import { editPerson, type Person, type Work } from "../work.ts";
import { PictureSheet } from "./PictureSheet.tsx";

type Props = { deck: OpenDeck; person: Person; onJoin: () => void; onClose: () => void };

export function FaceSheet({ deck, person, onJoin, onClose }: Props): JSX.Element {
  const { faces, match } = useMessages().decks;
  const name = person.name.trim() || faces.numbered(deck.work.people.indexOf(person) + 1);

  function join(): void {
    onClose();
    onJoin();
  }

  return (
    <PictureSheet
      deck={deck}
      person={person}
      title={name}
      withPicture={(work, picture): Work =>
        editPerson(work, person.id, (old) => ({ ...old, picture }))
      }
      removal={{
        label: faces.remove,
        done: faces.removed(name),
        edit: (work): Work => ({
          ...work,
          people: work.people.filter(({ id }) => id !== person.id),
        }),
      }}
      onClose={onClose}
    >
      {deck.work.people.length > 1 && (
        <Button size="small" glyph={joined} onClick={join}>
          {match.join}
        </Button>
      )}
    </PictureSheet>
  );
}
