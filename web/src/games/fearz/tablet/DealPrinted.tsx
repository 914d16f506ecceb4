import shuffle from "emoji:shuffle-tracks-button";
import shush from "emoji:shushing-face";
import tick from "glyph:check-bold";
import type { JSX } from "preact";
import { avatarPicture } from "../../../art/avatars.ts";
import { useMessages } from "../../../messages/index.ts";
import type { FearzOptions, Monster } from "../../../wire/generated.ts";
import { SecretCards } from "../cards/SecretCards.tsx";
import { MonsterPicture } from "../cast/pictures.tsx";
import { Heading, MainButton } from "./page-parts.tsx";
import "./deal-printed.css";

type Props = { options: FearzOptions; monsters: readonly Monster[]; onReady: () => void };

/** How to deal the printed cards, in three pictures. */
export function DealPrinted({ options, monsters, onReady }: Props): JSX.Element {
  const { fearz, fearzTablet } = useMessages();
  const words = fearzTablet.deal;
  const { scream, easy } = options;
  const steps = [
    { picture: shuffle, text: words.shuffle },
    { picture: avatarPicture("fox"), text: scream ? words.dealScream : words.deal },
    { picture: shush, text: words.look },
  ];
  return (
    <section class="fearz tablet-page">
      <Heading>{words.title}</Heading>
      <div class="tablet-deal">
        {easy && (
          <figure class="panel tablet-six">
            <figcaption>{words.easy}</figcaption>
            {monsters.map((monster) => (
              <span key={monster} role="img" aria-label={fearz.monsters[monster]}>
                <MonsterPicture monster={monster} />
              </span>
            ))}
          </figure>
        )}
        <ol>
          {steps.map(({ picture, text }) => (
            <li key={text} class="panel">
              <div>
                <SecretCards hand={null} scream={scream} />
                <img class="inked" src={picture} alt="" />
                <p>{text}</p>
              </div>
            </li>
          ))}
        </ol>
      </div>
      <MainButton glyph={tick} onClick={onReady}>
        {words.ready}
      </MainButton>
    </section>
  );
}
