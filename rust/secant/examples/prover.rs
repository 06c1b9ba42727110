//! A prover's commitment to a column of values: an inverse NTT and an MSM, with the coefficients and the bases on the
//! device. It must equal the direct sum over the Lagrange bases.

use secant::{Bases, BasesOptions, Buffer, Context, Curve, Form, Group, Ntt, Points, Scalars};

type Scalar = [u64; 4];
type Point = [[u64; 6]; 2];

const ROWS: usize = 1 << 10;

fn main() -> secant::Result<()> {
    let (context, curve) = (Context::new()?, Curve::open("bls12-381")?);
    let inverse = Ntt { inverse: true, ..Default::default() };
    let bases_from = |logarithms: &Buffer<Scalar>| {
        let mut points = Buffer::<Point>::new(&context, ROWS)?;
        let logarithms = Scalars::new(logarithms, Form::Plain);
        context.multiply_generator_var(&curve, Group::G1, logarithms, &mut points, Form::Montgomery)?;
        Bases::new(&context, &curve, Group::G1, &Points::new(&points, Form::Montgomery), BasesOptions::default())
    };

    // A toy setup: a real one comes from a ceremony, after which nobody knows τ. Ones, transformed on the coset of τ
    // and then back without it, are τⁱ. Their inverse transform has each Lagrange polynomial's value at τ.
    let tau: Scalar = [0x5eca47, 0, 0, 0];
    let mut powers = Buffer::from_slice(&context, &vec![[1, 0, 0, 0]; ROWS])?;
    context.ntt(&curve, &mut powers, Ntt { shift: Some(&tau), form: Some(Form::Plain), ..Default::default() })?;
    context.ntt(&curve, &mut powers, inverse)?;
    let monomial = bases_from(&powers)?;
    context.ntt(&curve, &mut powers, inverse)?;
    let lagrange = bases_from(&powers)?;

    // With arkworks this is `secant::limbs(&column, |x| &x.0.0)?`, in `Form::Montgomery`.
    let column: Vec<Scalar> = (0..ROWS as u64).map(|row| [row * row + 1, 0, 0, 0]).collect();
    let mut coefficients = Buffer::new(&context, ROWS)?;
    context.ntt_into(&curve, &column, &mut coefficients, inverse)?;
    let commitment: Point = monomial.msm(Scalars::new(&coefficients, Form::Plain))?;

    assert_ne!(commitment, Point::default());
    assert_eq!(commitment, lagrange.msm::<Point>(Scalars::new(&column, Form::Plain))?);
    coefficients.wipe()?;
    context.release_scratch()?;
    println!("{ROWS} rows on {}: the two commitments agree", context.describe()?.id);
    Ok(())
}
