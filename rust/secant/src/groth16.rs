//! Groth16 on bn254 and bls12-381, with the files of circom and snarkjs.

use crate::batch::{verify, zeroed};
use crate::column::columns;
use crate::context::Handle;
use crate::error::{c_string, check, require, Error, Result};
use crate::progress::{unwatched, watched};
use crate::{sys, Context, Curve, Item, Progress, Scalars};
use std::ffi::{c_char, CStr, CString};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::ptr::{null, null_mut};

const VALUE_BYTES: usize = 32;

/// A proof, with what it proves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// A, B and C, affine and plain: 256 bytes on bn254, and 384 on bls12-381.
    pub points: Vec<u8>,
    /// 32 bytes each, plain and little-endian, without the constant 1.
    pub public_values: Vec<u8>,
}

/// How a [`Prover`] is loaded.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The most that the key may keep on each device, or 0 for the default. What does not fit is streamed.
    pub device_bytes: usize,
    /// Keep nothing: loading is quickest, and each proof slower.
    pub one_proof: bool,
}

impl Options {
    fn raw(self) -> sys::secant_groth16_options {
        sys::secant_groth16_options { device_bytes: self.device_bytes, one_proof: self.one_proof.into() }
    }
}

fn bytes(all: &[u8]) -> sys::secant_bytes {
    sys::secant_bytes { data: all.as_ptr(), size: all.len() }
}

fn c_path(path: &Path) -> Result<CString> {
    c_string("path", path.as_os_str().as_bytes())
}

/// A checked proving key on a context's devices. Any number of threads may use it at once.
#[derive(Debug)]
pub struct Prover {
    handle: Handle<sys::secant_groth16_prover>,
    verifier: Verifier,
    wires: usize,
    domain_size: usize,
    device_bytes: usize,
}

impl Prover {
    /// Loads a `.zkey`, and refuses one that is damaged or has a point outside its group.
    pub fn open(context: &Context, path: impl AsRef<Path>, options: Options) -> Result<Self> {
        Self::open_watched(context, path, options, unwatched)
    }

    /// The same, with reports that can cancel it.
    pub fn open_watched(
        context: &Context,
        path: impl AsRef<Path>,
        options: Options,
        progress: impl Progress,
    ) -> Result<Self> {
        let path = c_path(path.as_ref())?;
        // SAFETY: the path is terminated.
        Self::of(watched(progress, |monitor| unsafe {
            Handle::new(sys::secant_groth16_prover_destroy, |made| {
                sys::secant_groth16_prover_open(context.raw(), path.as_ptr(), &options.raw(), monitor, made)
            })
        })?)
    }

    /// As [`Prover::open`], from the file's bytes.
    pub fn from_bytes(context: &Context, zkey: &[u8], options: Options) -> Result<Self> {
        Self::from_bytes_watched(context, zkey, options, unwatched)
    }

    /// The same, with reports that can cancel it.
    pub fn from_bytes_watched(
        context: &Context,
        zkey: &[u8],
        options: Options,
        progress: impl Progress,
    ) -> Result<Self> {
        // SAFETY: the bytes are borrowed, and are not needed afterwards.
        Self::of(watched(progress, |monitor| unsafe {
            Handle::new(sys::secant_groth16_prover_destroy, |made| {
                sys::secant_groth16_prover_create(context.raw(), bytes(zkey), &options.raw(), monitor, made)
            })
        })?)
    }

    fn of(handle: Handle<sys::secant_groth16_prover>) -> Result<Self> {
        let mut info = sys::secant_groth16_info::default();
        // SAFETY: the prover is alive.
        let verifier = Verifier::of(unsafe {
            check(sys::secant_groth16_prover_describe(handle.raw, &mut info))?;
            Handle::new(sys::secant_groth16_verifier_destroy, |made| {
                sys::secant_groth16_prover_verifier(handle.raw, made)
            })
        }?)?;
        Ok(Self { handle, verifier, wires: info.wires, domain_size: info.domain_size, device_bytes: info.device_bytes })
    }

    /// The verifier of the same key, which also reads and writes JSON.
    pub fn verifier(&self) -> &Verifier {
        &self.verifier
    }

    /// How many values a witness has.
    pub fn wires(&self) -> usize {
        self.wires
    }

    /// The number of points of the domain.
    pub fn domain_size(&self) -> usize {
        self.domain_size
    }

    /// What the key keeps on a device.
    pub fn device_bytes(&self) -> usize {
        self.device_bytes
    }

    /// A proof that has been verified, or [`Error::Unsatisfied`]. `witness` has a value below r for each wire, and
    /// begins with 1.
    ///
    /// The library wipes its copies of the witness, and this crate makes none. The time depends on the witness.
    pub fn prove(&self, witness: Scalars) -> Result<Proof> {
        self.prove_watched(witness, unwatched)
    }

    /// The same, with reports that can cancel it.
    pub fn prove_watched(&self, witness: Scalars, progress: impl Progress) -> Result<Proof> {
        // SAFETY: the scalars are borrowed, and of the curve's size.
        unsafe { self.prove_array(&witness.checked(&self.verifier.curve)?, progress) }
    }

    /// As [`Prover::prove`], from the bytes of a `.wtns` file.
    pub fn prove_wtns(&self, wtns: &[u8]) -> Result<Proof> {
        self.prove_wtns_watched(wtns, unwatched)
    }

    /// The same, with reports that can cancel it.
    pub fn prove_wtns_watched(&self, wtns: &[u8], progress: impl Progress) -> Result<Proof> {
        let mut witness = sys::secant_scalar_array::default();
        // SAFETY: the file is borrowed, and after success the witness lies inside it.
        unsafe {
            check(sys::secant_groth16_read_wtns(self.handle.raw, bytes(wtns), &mut witness))?;
            self.prove_array(&witness, progress)
        }
    }

    /// # Safety
    /// `witness` must describe scalars that can be read.
    unsafe fn prove_array(&self, witness: &sys::secant_scalar_array, progress: impl Progress) -> Result<Proof> {
        let (mut points, mut public_values) = (zeroed(self.verifier.proof_bytes)?, zeroed(self.verifier.public_bytes)?);
        let outputs = [&mut points, &mut public_values].map(|output: &mut Vec<u8>| output.as_mut_ptr().cast());
        watched(progress, |monitor| {
            check(sys::secant_groth16_prove(self.handle.raw, witness, outputs[0], outputs[1], monitor))
        })?;
        Ok(Proof { points, public_values })
    }
}

/// A checked verifying key. Any number of threads may use it.
#[derive(Debug)]
pub struct Verifier {
    handle: Handle<sys::secant_groth16_verifier>,
    curve: Curve,
    curve_name: String,
    proof_bytes: usize,
    public_bytes: usize,
}

impl Verifier {
    /// Loads a `verification_key.json` or a `.zkey`.
    pub fn open(context: &Context, path: impl AsRef<Path>) -> Result<Self> {
        let path = c_path(path.as_ref())?;
        // SAFETY: the path is terminated.
        Self::of(unsafe {
            Handle::new(sys::secant_groth16_verifier_destroy, |made| {
                sys::secant_groth16_verifier_open(context.raw(), path.as_ptr(), made)
            })
        }?)
    }

    /// The same, from the file's bytes.
    pub fn from_bytes(context: &Context, key: &[u8]) -> Result<Self> {
        // SAFETY: the bytes are borrowed, and are not needed afterwards.
        Self::of(unsafe {
            Handle::new(sys::secant_groth16_verifier_destroy, |made| {
                sys::secant_groth16_verifier_create(context.raw(), bytes(key), made)
            })
        }?)
    }

    fn of(handle: Handle<sys::secant_groth16_verifier>) -> Result<Self> {
        let mut info = sys::secant_groth16_info::default();
        // SAFETY: after success the name is terminated, and good for as long as the process.
        let curve_name = unsafe {
            check(sys::secant_groth16_verifier_describe(handle.raw, &mut info))?;
            CStr::from_ptr(info.curve).to_string_lossy().into_owned()
        };
        let (proof_bytes, public_bytes) = (info.proof_bytes, info.public_values * VALUE_BYTES);
        Ok(Self { handle, curve: Curve::open(&curve_name)?, curve_name, proof_bytes, public_bytes })
    }

    /// `bn254` or `bls12-381`.
    pub fn curve(&self) -> &str {
        &self.curve_name
    }

    /// How many a proof has.
    pub fn public_values(&self) -> usize {
        self.public_bytes / VALUE_BYTES
    }

    /// An item of `proofs` is a proof's points, and one of `public_values` has all its values. Malformed: another size,
    /// a number out of range, or a point outside its group.
    pub fn verify(&self, proofs: &[impl Item], public_values: &[impl Item]) -> Result<()> {
        columns!(count = proofs, public_values);
        // SAFETY: the columns are borrowed and have `count` items, as have the verdicts. The library checks the sizes.
        verify(count, |verdicts| unsafe {
            sys::secant_groth16_verify(self.handle.raw, count, proofs.raw, public_values.raw, verdicts, null())
        })
    }

    /// The points in the text of a `proof.json`. A number out of range gives bytes that are found malformed.
    pub fn proof_from_json(&self, json: impl AsRef<[u8]>) -> Result<Vec<u8>> {
        let mut points = zeroed::<u8>(self.proof_bytes)?;
        // SAFETY: the text is borrowed, and the output has a proof's size.
        check(unsafe {
            sys::secant_groth16_proof_from_json(self.handle.raw, bytes(json.as_ref()), points.as_mut_ptr().cast())
        })?;
        Ok(points)
    }

    /// Likewise, the values in a `public.json`.
    pub fn public_from_json(&self, json: impl AsRef<[u8]>) -> Result<Vec<u8>> {
        let mut values = zeroed::<u8>(self.public_bytes)?;
        // SAFETY: the text is borrowed, and the output has room for the key's values.
        check(unsafe {
            sys::secant_groth16_public_from_json(self.handle.raw, bytes(json.as_ref()), values.as_mut_ptr().cast())
        })?;
        Ok(values)
    }

    /// The text of `proof.json`.
    pub fn proof_to_json(&self, points: &[u8]) -> Result<String> {
        require_bytes("points", points, self.proof_bytes)?;
        // SAFETY: the points have a proof's size.
        written(|text, capacity, length| unsafe {
            sys::secant_groth16_proof_to_json(self.handle.raw, points.as_ptr().cast(), text, capacity, length)
        })
    }

    /// The text of `public.json`.
    pub fn public_to_json(&self, public_values: &[u8]) -> Result<String> {
        require_bytes("public_values", public_values, self.public_bytes)?;
        // SAFETY: there are as many values as the key takes.
        written(|text, capacity, length| unsafe {
            sys::secant_groth16_public_to_json(self.handle.raw, public_values.as_ptr().cast(), text, capacity, length)
        })
    }

    /// The text of `verification_key.json`.
    pub fn key_to_json(&self) -> Result<String> {
        // SAFETY: the verifier is alive.
        written(|text, capacity, length| unsafe {
            sys::secant_groth16_key_to_json(self.handle.raw, text, capacity, length)
        })
    }
}

fn require_bytes(name: &str, given: &[u8], wanted: usize) -> Result<()> {
    require!(given.len() == wanted, "{name}: the key takes {wanted} bytes, not {}", given.len());
    Ok(())
}

/// Runs `write` twice: for the text's length, and with room for the text.
fn written(write: impl Fn(*mut c_char, usize, *mut usize) -> sys::secant_status) -> Result<String> {
    let mut length = 0;
    check(write(null_mut(), 0, &mut length))?;
    let mut text = zeroed::<u8>(length + 1)?;
    check(write(text.as_mut_ptr().cast(), text.len(), &mut length))?;
    text.truncate(length);
    String::from_utf8(text).map_err(|cause| Error::Internal(cause.to_string()))
}
