import { css } from 'lit';
import { short, sideways } from '../../design/layouts.js';

/** Goes with `SignUpForm`. A game may set `--_form-edge`, the colour of the line around it. */
export const signUpFormStyles = css`
  form {
    display: grid;
    column-gap: 0.75em;
    padding: 0.7em 0.9em 0.9em;
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: 0 0 0 var(--fl-border-width, 2px) var(--_form-edge, var(--_line));
    text-align: start;
  }

  label,
  .fault,
  .privacy,
  [name='register']::slotted(*) {
    font-size: 0.8125em;
  }

  label {
    display: block;
    margin-bottom: 0.15em;
    font-weight: 700;
  }

  input {
    width: 100%;
    height: 2.75em;
    padding: 0 0.7em;
    border: var(--fl-border-width, 1px) solid var(--_muted);
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_tint);
    color: inherit;
    font: inherit;
  }

  .consent {
    display: flex;
    gap: 0.6em;
    margin-bottom: 0.6em;
    font-weight: 400;
    cursor: pointer;
  }

  .consent input {
    flex: none;
    width: 1.85em;
    height: 1.85em;
    margin: 0;
    accent-color: var(--_accent);
  }

  .consent span {
    align-self: center;
    min-width: 0;
  }

  .privacy {
    justify-self: start;
    margin: -0.3em 0 0.5em;
    padding-block: 0.3em;
    color: inherit;
  }

  .consent + .privacy {
    margin-inline-start: 2.45em;
  }

  /* On the field's edge, clear of the label above it and the error below. */
  .field input:focus-visible {
    outline-offset: -2px;
  }

  ::placeholder {
    color: inherit;
    opacity: 0.6;
  }

  .fault,
  .refusal,
  [aria-invalid='true'] {
    /* Mixed with the text, to be legible on any surface. */
    --_fault: color-mix(in srgb, var(--_text) 45%, var(--fl-wrong, #f33));

    border: 2px solid var(--_fault);
  }

  .fault {
    min-height: 1.85em;
    padding-top: 0.15em;
    border: 0;
    color: var(--_fault);
    font-weight: 600;
  }

  .refusal {
    display: block;
    padding: 0.15em 0.7em;
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_surface);
    color: var(--_fault);
    font-size: 0.875em;
  }

  [name='register']::slotted(*) {
    margin-bottom: 0.6em;
  }

  ${short(css`
    form {
      padding: 0.5em 0.7em 0.7em;
    }

    .fault {
      min-height: 1.5em;
      line-height: 1.15;
    }
  `)}

  ${sideways(css`
    /* Fields stand two to a row, where there is room. */
    form {
      display: flex;
      flex-wrap: wrap;
    }

    .field {
      flex: 1 1 10em;
    }

    form > :is(.button, .consent),
    [name='register']::slotted(*) {
      flex: 1 1 100%;
    }
  `)}
`;
