<?php
/**
 * Plugin Name:       Fliperama
 * Description:       Quizzes, flash cards, puzzles and prize wheels from your own list. Add the Fliperama block to a post.
 * Version:           {{version}}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Text Domain:       fliperama
 *
 * @package Fliperama
 */

namespace Fliperama;

defined( 'ABSPATH' ) || exit;

const VERSION = '{{version}}';

require __DIR__ . '/frame.php';

/**
 * The address of one of the games' pages.
 *
 * @param string $name Its file's name.
 */
function page_url( string $name ): string {
	return add_query_arg( 'ver', VERSION, plugins_url( "games/$name", __FILE__ ) );
}

/** Registers the three ways into a post: the block, the shortcode, and a link on its own line. */
function register(): void {
	register_block_type(
		__DIR__ . '/block',
		array( 'render_callback' => __NAMESPACE__ . '\render_game_block' )
	);
	add_shortcode( 'fliperama', fn( $attributes ) => render_game( $attributes['link'] ?? '' ) );
	// Only a link's data is used. Its host is never called, and need not exist.
	wp_embed_register_handler(
		'fliperama',
		'~^https?://[^#]+/embed\.html(\?[^#]*)?#v\d+\.~i',
		fn( $matches, $attributes, $link ) => render_game( $link )
	);
}
add_action( 'init', __NAMESPACE__ . '\register' );

/**
 * Draws the block.
 *
 * @param array $attributes Those of block.json.
 */
function render_game_block( array $attributes ): string {
	$game = $attributes['data'] ? render_game( $attributes['data'], $attributes['isPreview'] ) : '';
	return $game ? sprintf( '<div %s>%s</div>', get_block_wrapper_attributes(), $game ) : '';
}

/** Tells the block where the builder is. They talk only within one origin, so it has no host. */
function configure_editor(): void {
	$builder = add_query_arg(
		array(
			'hand-over' => 1,
			'lang'      => str_replace( '_', '-', get_user_locale() ),
		),
		wp_make_link_relative( page_url( 'builder.html' ) )
	);
	wp_add_inline_script(
		'fliperama-game-editor-script',
		'window.fliperamaBuilder = ' . wp_json_encode( $builder ) . ';',
		'before'
	);
}
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\configure_editor' );
