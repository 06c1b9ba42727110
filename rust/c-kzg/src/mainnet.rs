//! The mainnet's setup, which is built into the library.

use crate::{sys, KzgSettings};
use std::sync::{Arc, OnceLock};

/// The mainnet's settings, loaded once for each `precompute`. More than 15 counts as 15.
///
/// # Panics
/// If they cannot be loaded, as when `SECANT_DEVICE` names a device that is missing.
pub fn ethereum_kzg_settings(precompute: u64) -> &'static KzgSettings {
    shared(precompute.min(15))
}

/// The same settings, to keep.
pub fn ethereum_kzg_settings_arc(precompute: u64) -> Arc<KzgSettings> {
    Arc::clone(shared(precompute.min(15)))
}

fn shared(precompute: u64) -> &'static Arc<KzgSettings> {
    static LOADED: [OnceLock<Arc<KzgSettings>>; 16] = [const { OnceLock::new() }; 16];
    LOADED[precompute as usize].get_or_init(|| {
        // SAFETY: `out` points to settings.
        let loaded = KzgSettings::load(precompute, |out| unsafe { sys::load_trusted_setup_mainnet(out, precompute) });
        loaded.expect("libckzg must load the mainnet's setup").into()
    })
}
