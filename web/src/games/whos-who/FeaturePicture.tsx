import label from "emoji:label";
import cross from "glyph:prohibit";
import type { JSX } from "preact";
import { traitPicture } from "../../art/traits.ts";
import { Icon } from "../../ui/Icon.tsx";
import type { Feature } from "./claim.ts";
import "./feature-picture.css";

/** As large as `--picture`, and struck through when it does not hold. Decorative. */
export function Sign({
  picture,
  holds = true,
}: {
  picture?: string;
  holds?: boolean;
}): JSX.Element {
  return (
    <span class="who-feature">
      <img src={picture || label} alt="" />
      {!holds && <Icon glyph={cross} />}
    </span>
  );
}

export function FeaturePicture({
  feature,
  holds,
}: {
  feature: Feature;
  holds?: boolean;
}): JSX.Element {
  return <Sign picture={traitPicture(feature.trait, feature.word ?? true)} holds={holds} />;
}
