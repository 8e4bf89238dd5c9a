import { css } from 'lit';

/**
 * Makes readable colours of whatever accent a page or a deck sets. Luminance is a weighted sum of the channels
 * of `srgb-linear`, and black and white give the same contrast, 4.58, at a luminance of 0.18.
 *
 * - `--_accent` is made opaque, and kept to what sRGB can show.
 * - `--_on-accent` is black or white, whichever is further from it.
 * - `--_ink` is black or white, whichever is nearer to the text.
 * - `--_link` is `--_tint`, moved towards the ink until its luminance is at most 0.14 where text is
 *   dark, or at least 0.42 where text is light. A tint that is there already stays as it is.
 *
 * A relative colour has one origin, and the link depends on two. So its origin is a mix of 40% tint
 * and 60% ink, whose luminance rounds to the ink's, and which is 2.5 times nearer to the ink.
 *
 * Without relative colours these would be no colours at all, and the plain tokens are better than that.
 */
export const anyAccent = css`
  @supports (color: rgb(from currentColor r g b)) {
    :host,
    [part='game'] {
      --_luminance: (r * 0.2126 + g * 0.7152 + b * 0.0722);
      --_accent: color(from var(--_brand) srgb clamp(0, r, 1) clamp(0, g, 1) clamp(0, b, 1) / 1);
      --_is-dark: round(0.68 - var(--_luminance), 1);
      --_on-accent: color(
        from var(--_accent) srgb-linear var(--_is-dark) var(--_is-dark) var(--_is-dark)
      );

      --_is-light: round(0.32 + var(--_luminance), 1);
      --_ink: color(
        from var(--_text) srgb-linear var(--_is-light) var(--_is-light) var(--_is-light) / 1
      );
      --_pole: round(var(--_luminance), 1);
      --_distance: max(0.001, var(--_luminance) - var(--_pole), var(--_pole) - var(--_luminance));
      --_kept: min(2.5, (0.14 + 0.44 * var(--_pole)) / var(--_distance));
      --_link: color(
        from color-mix(in srgb-linear, var(--_tint) 40%, var(--_ink)) srgb-linear
          calc(var(--_pole) + (r - var(--_pole)) * var(--_kept))
          calc(var(--_pole) + (g - var(--_pole)) * var(--_kept))
          calc(var(--_pole) + (b - var(--_pole)) * var(--_kept))
      );
    }
  }
`;
