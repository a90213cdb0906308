// The block in the editor. It keeps a link's data, which the builder makes and the server draws.
(({ blockEditor, blocks, components, data: stores, element, i18n, serverSideRender }) => {
  const { BlockControls, InspectorControls, useBlockProps } = blockEditor;
  const { Button, Modal, PanelBody, Placeholder, TextControl, ToolbarButton } = components;
  const { createElement: el, useEffect, useRef, useState } = element;
  const { __ } = i18n;

  const NAME = 'fliperama/game';
  const LINK = /^\s*(https?|file):\/\/[^\s#]+\/embed\.html(\?[^\s#]*)?#v\d+\.\S*\s*$/i;

  /** The builder asks for the block's game when it is ready, and sends one back to be used. */
  function Builder({ game, onUse, onClose }) {
    const frame = useRef();
    useEffect(() => {
      const onMessage = ({ source, origin, data: message }) => {
        if (source !== frame.current.contentWindow || origin !== location.origin) return;
        if (message.type === 'builder-ready') {
          source.postMessage({ type: 'edit-game', ...game }, origin);
          source.focus();
        }
        if (message.type === 'use-game') onUse(message.data);
      };
      addEventListener('message', onMessage);
      return () => removeEventListener('message', onMessage);
    });
    return el(
      Modal,
      {
        title: game.data ? __('Edit game', 'fliperama') : __('Make a game', 'fliperama'),
        className: 'fliperama-builder',
        isFullScreen: true,
        shouldCloseOnClickOutside: false,
        onRequestClose: onClose,
      },
      el('iframe', {
        ref: frame,
        title: __('Game builder', 'fliperama'),
        src: window.fliperamaBuilder,
        tabIndex: 0,
      }),
    );
  }

  /** Whether another block of the post has this very game, as after Duplicate. */
  function hasTwin(clientId, data) {
    const post = stores.select(blockEditor.store);
    return post
      .getClientIdsWithDescendants()
      .some((other) => other !== clientId && post.getBlockAttributes(other).data === data);
  }

  const Invitation = ({ onMake }) =>
    el(
      Placeholder,
      {
        icon: 'games',
        label: __('Fliperama game', 'fliperama'),
        instructions: __('Turn your own list into a quiz, a puzzle or a wheel.', 'fliperama'),
      },
      el(Button, { variant: 'primary', onClick: onMake }, __('Make a game', 'fliperama')),
    );

  const Preview = ({ data, onEdit }) => [
    el(
      BlockControls,
      { key: 'toolbar', group: 'other' },
      el(ToolbarButton, { onClick: onEdit }, __('Edit game', 'fliperama')),
    ),
    el(
      InspectorControls,
      { key: 'sidebar' },
      el(
        PanelBody,
        null,
        el(TextControl, {
          label: __('Shortcode', 'fliperama'),
          help: __('Copy this to show the game where there are no blocks.', 'fliperama'),
          value: `[fliperama link="${data}"]`,
          readOnly: true,
          onFocus: ({ target }) => target.select(),
        }),
      ),
    ),
    el(serverSideRender, {
      key: data,
      block: NAME,
      attributes: { data, isPreview: true },
      httpMethod: 'POST',
    }),
  ];

  function Edit({ attributes: { data }, setAttributes, clientId }) {
    const [game, setGame] = useState();
    const block = useRef();
    const open = () => setGame({ data, isCopy: hasTwin(clientId, data) });
    const onClose = () => setGame(undefined);
    const onUse = (made) => {
      setAttributes({ data: made });
      onClose();
      // The button that opened the builder may be gone.
      setTimeout(() => block.current?.focus());
    };
    return el(
      'div',
      useBlockProps({ ref: block }),
      data ? el(Preview, { data, onEdit: open }) : el(Invitation, { onMake: open }),
      game && el(Builder, { game, onUse, onClose }),
    );
  }

  /** The editor reads a paste as Markdown, and so takes some of a link's underscores for emphasis. */
  function blockFrom(pasted) {
    const link = pasted.replace(/<\/?em>/g, '_').replace(/<\/?strong>/g, '__');
    return blocks.createBlock(NAME, { data: /(?:^|#)(v\d+\.[\w.-]*)/.exec(link)?.[1] ?? link });
  }

  blocks.registerBlockType(NAME, {
    edit: Edit,
    save: () => null,
    transforms: {
      from: [
        {
          type: 'raw',
          // Before the Embed block, which would ask the link's host about it.
          priority: 1,
          isMatch: ({ nodeName, textContent }) => nodeName === 'P' && LINK.test(textContent),
          transform: ({ innerHTML }) => blockFrom(innerHTML),
        },
        {
          type: 'shortcode',
          tag: 'fliperama',
          transform: ({ named }) => blockFrom(named.link ?? ''),
        },
      ],
    },
  });
})(window.wp);
