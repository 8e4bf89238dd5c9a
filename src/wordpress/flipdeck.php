<?php
/**
 * Plugin Name: Flipdeck
 * Description: A memory game and a picture puzzle, as a block and as the shortcode [flipdeck].
 * Version: %VERSION%
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 */

defined( 'ABSPATH' ) || exit;

// The folder's name changes with its content, so that no cache mixes two versions.
const FLIPDECK_SCRIPTS = '%SCRIPTS%';

function flipdeck_url( string $file ): string {
	return plugins_url( FLIPDECK_SCRIPTS . "/$file", __FILE__ );
}

/** A post holds what an author typed as HTML. */
function flipdeck_text( string $html ): string {
	return html_entity_decode( $html, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
}

function flipdeck_picture( int $id, string $size ): array {
	return array(
		'image'   => wp_get_attachment_image_url( $id, $size ),
		'alt'     => flipdeck_text( get_post_meta( $id, '_wp_attachment_image_alt', true ) ?: get_post_field( 'post_title', $id ) ),
		'caption' => flipdeck_text( wp_strip_all_tags( wp_get_attachment_caption( $id ) ) ),
	);
}

/** Writes the `Settings` of settings.ts, with the scripts that play them. */
function flipdeck_render( string $source, $given, array $options, string $wrapper = '' ): string {
	$is_puzzle = 'puzzle' === ( $options['game'] ?? '' );
	$settings  = array( 'options' => (object) $options );
	if ( $given && 'pictures' === $source ) {
		$size                 = $is_puzzle ? 'large' : 'medium_large';
		$ids                  = array_values( array_filter( wp_parse_id_list( $given ), 'wp_attachment_is_image' ) );
		$settings['pictures'] = array_map( fn( $id ) => flipdeck_picture( $id, $size ), $ids );
	} elseif ( $given && 'file' === $source && is_numeric( $given ) ) {
		// If the file has been deleted, the game says that it is missing.
		$settings['file'] = wp_get_attachment_url( (int) $given ) ?: home_url( '/?attachment_id=' . (int) $given );
	} elseif ( $given ) {
		$settings[ $source ] = flipdeck_text( $given );
	}

	// The game's own height, so that the post does not jump when it comes. A padding's percentage is of the width.
	$room = sprintf( 'padding-top:clamp(240px,%s,min(100svh - 40px,max(55rem,880px)))', $is_puzzle ? '130% + 80px' : '240%' );

	return sprintf(
		'<div %s><link rel="modulepreload" href="%s">%s<flipdeck-block settings="%s"><div style="%s"></div></flipdeck-block></div>',
		$wrapper,
		esc_url( flipdeck_url( $is_puzzle ? 'picture-puzzle.js' : 'memory-game.js' ) ),
		trim( wp_get_script_tag( array( 'type' => 'module', 'src' => flipdeck_url( 'view.js' ) ) ) ),
		// Encoded like this, it holds nothing that HTML or a later filter could take for its own.
		rawurlencode( wp_json_encode( $settings ) ),
		$room
	);
}

function flipdeck_block( array $block ): string {
	return flipdeck_render( $block['source'], $block[ $block['source'] ], $block['options'], get_block_wrapper_attributes() );
}

function flipdeck_shortcode( $attributes, $content = '' ): string {
	// To one without an end tag, WordPress gives all the text up to the end of a later game with typed pairs.
	if ( has_shortcode( (string) $content, 'flipdeck' ) ) {
		return flipdeck_shortcode( $attributes ) . do_shortcode( "{$content}[/flipdeck]" );
	}
	$options = (array) ( $attributes ?: array() );
	foreach ( array( 'link', 'file', 'pictures' ) as $source ) {
		if ( isset( $options[ $source ] ) ) {
			return flipdeck_render( $source, $options[ $source ], array_diff_key( $options, array( $source => 0 ) ) ) . $content;
		}
	}
	$lines = preg_replace( '#<br\s*/?>\n?|</p>\s*#i', "\n", (string) $content );
	return flipdeck_render( 'text', trim( preg_replace( '#</?[a-z][^<>]*>#i', '', $lines ) ), $options );
}

add_action(
	'init',
	function () {
		$needs = array( 'wp-api-fetch', 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-core-data', 'wp-data', 'wp-element' );
		wp_register_script( 'flipdeck-editor', flipdeck_url( 'editor.js' ), $needs, null );
		wp_add_inline_script( 'flipdeck-editor', 'var flipdeckSiteLanguage = ' . wp_json_encode( str_replace( '_', '-', get_locale() ) ), 'before' );
		register_block_type( __DIR__, array( 'render_callback' => 'flipdeck_block' ) );
		add_shortcode( 'flipdeck', 'flipdeck_shortcode' );
	}
);

// WordPress would make a typed " - " a dash, and curl the quotes.
add_filter( 'no_texturize_shortcodes', fn( $names ) => array( ...$names, 'flipdeck' ) );

// The kinds of deck file that WordPress does not take by itself. A browser runs none of them.
add_filter(
	'upload_mimes',
	fn( $types ) => $types + array(
		'json' => 'application/json',
		'h5p'  => 'application/zip',
		'apkg' => 'application/zip',
	)
);
