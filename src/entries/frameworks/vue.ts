// Types for the tags in Vue templates.
import type { HTMLAttributes, PublicProps } from 'vue';
import type { ElementOf, HandlersOf, PropertiesOf, Tag } from './tags.js';

type Props<Name extends Tag> = PropertiesOf<Name> & HandlersOf<Name> & HTMLAttributes & PublicProps;

/** Vue hands a switch `false` in place of `undefined`, which for these is not the default. */
type OnByDefault = 'register' | 'topup' | 'doubleAfterSplit';

type NeverAbsent<Given> = {
  [Key in keyof Given & OnByDefault]: Given extends Record<Key, unknown>
    ? NonNullable<Given[Key]>
    : unknown;
};

export type GameComponents = {
  [Name in Tag]: new <Given>(props: Given) => ElementOf<Name> & {
    $props: Props<Name> & NeverAbsent<Given>;
  };
};

declare module 'vue' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalComponents extends GameComponents {}
}
