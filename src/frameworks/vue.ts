// Types for the tags in Vue templates.
import type { HTMLAttributes, PublicProps } from 'vue';
import type { ElementOf, HandlersOf, PropertiesOf, Tag } from './tags.js';

export type GameComponents = {
  [Name in Tag]: new () => ElementOf<Name> & {
    $props: PropertiesOf<Name> & HandlersOf<Name> & HTMLAttributes & PublicProps;
  };
};

declare module 'vue' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalComponents extends GameComponents {}
}
