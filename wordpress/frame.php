<?php
/**
 * Draws a game's frame from a link's data, which is `v<format>.<length>.<deflated JSON in base64url>`.
 * The page in the frame checks what the data holds. Here it is only checked to be whole.
 *
 * @package Fliperama
 */

namespace Fliperama;

defined( 'ABSPATH' ) || exit;

const MAX_UNPACKED_BYTES = 4000000;
const MAX_TITLE_LENGTH   = 200;

/** Every game is 37.5em tall in the reader's own size of text, or as tall as a shorter screen. */
const FRAME_STYLE = 'display:block;width:100%;height:37.5em;max-height:max(100vh,280px);font:medium sans-serif;border:0';

/**
 * A game's frame, or else a notice for those who can mend it.
 *
 * @param string $link       A link, or its data alone.
 * @param bool   $is_preview Whether what is played is saved apart from the published game.
 */
function render_game( string $link, bool $is_preview = false ): string {
	$game = read_link( $link );
	if ( ! $game ) {
		return current_user_can( 'edit_posts' ) ? render_notice() : '';
	}
	$page = add_query_arg( 'id', $is_preview ? 'preview' : false, page_url( 'embed.html' ) );
	return sprintf(
		'<iframe class="fliperama-game" title="%s" src="%s" allow="clipboard-write; fullscreen" loading="lazy" style="%s"></iframe>',
		// WordPress runs shortcodes in attributes too.
		str_replace( '[', '&#091;', esc_attr( $game['title'] ) ),
		esc_url( "$page#{$game['data']}" ),
		esc_attr( FRAME_STYLE )
	);
}

/** Says that a game's data can't be read. */
function render_notice(): string {
	return sprintf(
		'<strong class="fliperama-notice">%s</strong>',
		esc_html__( 'This game is damaged or cut off, so visitors don’t see it. Paste its whole link again, or edit the block and choose it in My games.', 'fliperama' )
	);
}

/**
 * The `data` and the `title` of a link's game, if it is whole.
 *
 * @param string $link A link, or its data alone.
 */
function read_link( string $link ): ?array {
	if ( ! preg_match( '/(?:^|#)(v\d+\.(\d{1,5})\.)([A-Za-z0-9_-]+)/', trim( $link ), $parts ) ) {
		return null;
	}
	$packed = substr( $parts[3], 0, (int) $parts[2] );
	// phpcs:ignore WordPress.PHP -- It warns of damaged data, as well as returning false.
	$json = @gzuncompress( base64_decode( strtr( $packed, '-_', '+/' ) ), MAX_UNPACKED_BYTES );
	if ( ! $json ) {
		return null;
	}
	// Decoding all of a stranger's JSON could take more memory than the post has.
	preg_match( '/"heading":("(?:[^"\\\\]++|\\\\.)++")/', $json, $heading );
	$title = json_decode( $heading[1] ?? 'null' ) ?? __( 'Game', 'fliperama' );
	return array(
		'data'  => $parts[1] . $packed,
		'title' => mb_substr( $title, 0, MAX_TITLE_LENGTH ),
	);
}
