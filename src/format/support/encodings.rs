//! Text in the encodings that came before Unicode.

use encoding_rs::Encoding;

/// The text of `bytes`, unless this platform lacks the encoding.
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub fn decode(encoding: &'static Encoding, bytes: &[u8]) -> Option<String> {
    Some(encoding.decode_without_bom_handling(bytes).0.into_owned())
}

/// JavaScript follows the same standard, which spares a page 200 kB of tables.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub fn decode(encoding: &'static Encoding, bytes: &[u8]) -> Option<String> {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;
        #[wasm_bindgen(constructor, catch)]
        fn new(label: &str) -> Result<TextDecoder, JsValue>;
        #[wasm_bindgen(method)]
        fn decode(this: &TextDecoder, bytes: &[u8], options: &JsValue) -> String;
        #[wasm_bindgen(js_namespace = JSON)]
        fn parse(json: &str) -> JsValue;
    }

    let decoder = TextDecoder::new(encoding.name()).ok()?;
    // Unless it streams, Node takes Windows-1252 for Latin-1.
    let text = decoder.decode(bytes, &parse(r#"{"stream": true}"#));
    Some(text + &decoder.decode(&[], &JsValue::UNDEFINED))
}
