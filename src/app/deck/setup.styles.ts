import { css } from 'lit';

export const styles = css`
  :host {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 12px 24px;
  }
  .ways {
    flex: 1 1 100%;
    min-width: 0;
    padding: 5px;

    label {
      display: flex;
      align-items: center;
      gap: 12px;
      padding: 8px 10px;
      border-radius: 19px;
      transition: background 0.1s;

      &:has(:checked) {
        background: color-mix(in srgb, var(--_link) 11%, #0000);
      }
      &:not(:has(:checked)) .icon {
        visibility: hidden;
      }
    }
    span {
      flex: 1;
      min-width: 0;
      overflow-wrap: anywhere;
    }
    .emoji {
      width: 2rem;
      height: 2rem;
    }
    .icon {
      color: var(--_link);
      stroke-width: 2.5;
    }
  }
  /* In one column, Play is a child of the whole, and so stays in sight while the list scrolls. */
  .rest {
    display: contents;

    > *,
    ::slotted(*) {
      width: 100%;
    }
    > small {
      margin-top: -4px;
      text-align: center;
    }
  }
  @media (width >= 700px) {
    .ways {
      flex-basis: 0;
    }
    .rest {
      display: grid;
      flex: 1 1 0;
      grid-template-columns: 100%;
      gap: 12px;
      min-width: 0;
    }
  }
  @media (min-width: 700px) and (min-height: 600px) {
    .ways label {
      padding-block: 13px;
    }
  }
  /* On a small phone, only the chosen row explains itself, so that the sizes are in sight too. */
  @media (max-height: 680px) {
    .ways label {
      min-height: 44px;
      padding-block: 4px;

      &:not(:has(:checked)) small {
        position: absolute;
        width: 1px;
        height: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
    }
  }
  .sizes {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;

    small {
      width: 100%;
      padding-inline: 8px;
    }
    .chips {
      flex: 5 1 auto;
    }
    > .button {
      flex: 1 1 auto;
      gap: 0;
      padding-inline: 14px 6px;
      background: var(--_surface);
      color: inherit;
    }
    [aria-expanded='true'] .icon {
      rotate: 180deg;
    }
    .chips .button:has(:checked) {
      background: var(--_accent);
      color: var(--_on-accent);
      box-shadow: none;
    }
    @media (max-width: 372px) {
      &,
      .chips {
        column-gap: 2px;
      }
      > .button {
        padding-inline: 4px;
        font-size: 0.875rem;

        .icon {
          display: none;
        }
      }
    }
  }
  .play {
    position: sticky;
    bottom: var(--_bottom);
    min-height: 3.25rem;
    font-size: 1.125rem;
    /* It parts the button from whatever scrolls under it. */
    box-shadow: 0 0 0 6px light-dark(#f1f3f5, #000);
  }
  @media (width < 700px) and (height < 740px) {
    :host {
      padding-bottom: 4rem;
    }
    .rest > .play {
      position: fixed;
      z-index: 1;
      inset-inline: var(--_inset);
      width: auto;
      box-shadow: 0 52px 0 60px light-dark(#f1f3f5, #000);
    }
  }
  /* What takes the focus must not come to rest under Play. */
  .more,
  input,
  select,
  button {
    scroll-margin-bottom: 5rem;
  }
  .standing {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 12px;
    padding: 10px 18px;
    overflow-wrap: anywhere;

    > span {
      display: flex;
      align-items: center;
      color: var(--_link);
      font-size: 0.875rem;
      font-weight: 600;
    }
  }
`;
