import label from "emoji:label";
import cross from "glyph:prohibit-bold";
import type { JSX } from "preact";
import { traitPicture } from "../../art/traits.ts";
import { Icon } from "../../ui/Icon.tsx";
import type { Feature } from "./claim.ts";
import "./feature-picture.css";

/** As large as `--picture`, and struck through when the trait is absent. Decorative. */
export function FeaturePicture({
  feature,
  holds = true,
}: {
  feature: Feature;
  holds?: boolean;
}): JSX.Element {
  return (
    <span class="who-feature">
      <img src={traitPicture(feature.trait, feature.word ?? true) ?? label} alt="" />
      {!holds && <Icon glyph={cross} />}
    </span>
  );
}
