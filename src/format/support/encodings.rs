//! Text in the encodings that came before Unicode, by their labels in the web's Encoding Standard.

pub use platform::decode;

/// What came of decoding.
pub enum Decoded {
    Text(String),
    /// The label is one of UTF-8 or UTF-16.
    Unicode,
    UnknownLabel,
}

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
mod platform {
    use encoding_rs::{Encoding, UTF_8};

    use super::Decoded;

    pub fn decode(label: &str, bytes: &[u8]) -> Decoded {
        match Encoding::for_label_no_replacement(label.as_bytes()) {
            None => Decoded::UnknownLabel,
            Some(encoding) if encoding.output_encoding() == UTF_8 => Decoded::Unicode,
            Some(encoding) => Decoded::Text(encoding.decode_without_bom_handling(bytes).0.into()),
        }
    }
}

/// JavaScript follows the same standard, which spares a page 200 kB of tables.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
mod platform {
    use wasm_bindgen::prelude::*;

    use super::Decoded;

    #[wasm_bindgen]
    extern "C" {
        type TextDecoder;
        #[wasm_bindgen(constructor, catch)]
        fn new(label: &str) -> Result<TextDecoder, JsValue>;
        #[wasm_bindgen(method, getter)]
        fn encoding(this: &TextDecoder) -> String;
        #[wasm_bindgen(method)]
        fn decode(this: &TextDecoder, bytes: &[u8], options: &JsValue) -> String;
        #[wasm_bindgen(js_namespace = JSON)]
        fn parse(json: &str) -> JsValue;
    }

    pub fn decode(label: &str, bytes: &[u8]) -> Decoded {
        let Ok(decoder) = TextDecoder::new(label) else { return Decoded::UnknownLabel };
        if decoder.encoding().starts_with("utf-") {
            return Decoded::Unicode;
        }
        // Unless it streams, Node takes Windows-1252 for Latin-1.
        let text = decoder.decode(bytes, &parse(r#"{"stream": true}"#));
        Decoded::Text(text + &decoder.decode(&[], &JsValue::UNDEFINED))
    }
}
