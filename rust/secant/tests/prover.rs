//! MSMs, transforms and buffers.

use secant::Form::{Montgomery, Plain};
use secant::Group::{G1, G2};
use secant::{
    limbs, limbs_mut, Bases, BasesOptions, Buffer, Context, Curve, Error, Ntt, Order, Points, Scalars, Verdict,
};
use std::marker::PhantomData;
use testing::{assert_refused, hex_fields, on_small_threads, shared_text, unhex};

// These are declared as arkworks' types are, with no `repr`.
#[derive(Clone, Copy)]
struct BigInt<const N: usize>([u64; N]);
#[derive(Clone, Copy)]
struct Fp<const N: usize>(BigInt<N>, PhantomData<()>);
#[derive(Clone, Copy)]
struct Fp2 {
    c0: Fp<6>,
    c1: Fp<6>,
}
#[derive(Clone, Copy)]
struct Affine<F> {
    x: F,
    y: F,
    infinity: bool,
}

type Scalar = [u64; 4];
type Point = [[u64; 6]; 2];

const P: &str = "1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab";
const R: &str = "73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001";

fn number<const N: usize>(big_endian: &[u8]) -> [u64; N] {
    std::array::from_fn(|i| u64::from_be_bytes(big_endian.rchunks(8).nth(i).unwrap().try_into().unwrap()))
}

/// Schoolbook arithmetic modulo a prime whose top bit is 0.
struct Field<const N: usize>([u64; N]);

impl<const N: usize> Field<N> {
    fn add(&self, a: [u64; N], b: [u64; N]) -> [u64; N] {
        let sum = |minus: &[u64; N]| {
            let mut carry = 0i128;
            let limbs = std::array::from_fn(|i| {
                carry = (carry >> 64) + a[i] as i128 + b[i] as i128 - minus[i] as i128;
                carry as u64
            });
            (carry >= 0).then_some(limbs)
        };
        sum(&self.0).or_else(|| sum(&[0; N])).unwrap()
    }

    fn multiply(&self, a: [u64; N], b: &[u64]) -> [u64; N] {
        let bits = (0..64 * b.len()).rev().map(|i| b[i / 64] >> (i % 64) & 1 == 1);
        bits.fold([0; N], |sum, bit| self.add(self.add(sum, sum), if bit { a } else { [0; N] }))
    }

    fn montgomery(&self, a: [u64; N]) -> Fp<N> {
        let one = std::array::from_fn(|i| (i == 0).into());
        Fp(BigInt((0..64 * N).fold(self.multiply(one, &a), |a, _| self.add(a, a))), PhantomData)
    }
}

fn bls() -> (Context, Curve) {
    (Context::new().unwrap(), Curve::open("bls12-381").unwrap())
}

fn small(values: impl IntoIterator<Item = u64>) -> Vec<Scalar> {
    values.into_iter().map(|value| [value, 0, 0, 0]).collect()
}

fn multiples(context: &Context, curve: &Curve, factors: &[Scalar]) -> Vec<Point> {
    let mut points = vec![Point::default(); factors.len()];
    context.multiply_generator_var(curve, G1, Scalars::new(factors, Plain), &mut points, Montgomery).unwrap();
    points
}

/// Checks `sum` on EIP-2537's cases in Montgomery form. Infinity is flagged, over coordinates that must be ignored.
fn check_vectors<const K: usize>(
    file: &str,
    cases: usize,
    sum: impl Fn(&[([Fp<6>; K], bool)], Scalars) -> [[u64; 6]; K],
) {
    let Some(json) = shared_text(file) else { return };
    let (fp, fr) = (Field::<6>(number(&unhex(P))), Field::<4>(number(&unhex(R))));
    let point = |bytes: &[u8]| std::array::from_fn::<_, K, _>(|i| fp.montgomery(number(&bytes[64 * i..][..64])));
    let (inputs, sums) = (hex_fields(&json, "Input"), hex_fields(&json, "Expected"));
    assert_eq!(inputs.len(), cases);
    let mut flags = 0;
    for (input, expected) in inputs.iter().zip(&sums) {
        let (mut points, mut scalars) = (vec![], vec![]);
        for (base, scalar) in input.chunks(64 * K + 32).map(|term| term.split_at(64 * K)) {
            let infinity = base.iter().all(|&byte| byte == 0);
            flags += usize::from(infinity);
            points.push((point(if infinity { &[1; 256] } else { base }), infinity));
            scalars.push(fr.montgomery(number(scalar)));
        }
        let scalars = Scalars::new(limbs(&scalars, |x| &x.0 .0).unwrap(), Montgomery);
        assert_eq!(sum(&points, scalars), point(expected).map(|x| x.0 .0));
    }
    assert_ne!(flags, 0);
}

#[test]
fn g1_is_read_in_place() {
    let (context, curve) = bls();
    check_vectors("vectors/msm/bls12_381_g1_msm.json", 23, |terms, scalars| {
        let bases: Vec<_> = terms.iter().map(|&([x, y], infinity)| Affine { x, y, infinity }).collect();
        let points = Points::of(&bases, Montgomery, |p| ([&p.x.0 .0, &p.y.0 .0], Some(&p.infinity))).unwrap();
        assert!(!points.is_copy());
        context.msm(&curve, G1, &points, scalars).unwrap()
    });
}

#[test]
fn g2_is_read_in_place() {
    let (context, curve) = bls();
    check_vectors("vectors/msm/bls12_381_g2_msm.json", 28, |terms, scalars| {
        let affine = |([a, b, c, d], infinity): ([Fp<6>; 4], bool)| Affine {
            x: Fp2 { c0: a, c1: b },
            y: Fp2 { c0: c, c1: d },
            infinity,
        };
        let bases: Vec<_> = terms.iter().copied().map(affine).collect();
        let points = Points::of(&bases, Montgomery, |Affine { x, y, infinity }| {
            ([&x.c0, &x.c1, &y.c0, &y.c1].map(|c| &c.0 .0), Some(infinity))
        });
        assert!(!points.as_ref().unwrap().is_copy());
        Bases::new(&context, &curve, G2, &points.unwrap(), BasesOptions::default()).unwrap().msm(scalars).unwrap()
    });
}

#[test]
fn short_scalars_are_read_as_they_lie() {
    let (context, curve) = bls();
    let all = multiples(&context, &curve, &small([2, 3, 5, 1300]));
    let points = Points::new(&all[..3], Montgomery);
    let sum: Point = context.msm(&curve, G1, &points, Scalars::short(&[5_u8, 5, 255])).unwrap();
    assert_eq!(sum, all[3]);
    let bases = Bases::new(&context, &curve, G1, &points, BasesOptions::default()).unwrap();
    assert_eq!(bases.msm::<Point>(Scalars::short(&[500_u32, 100])).unwrap(), all[3]);
}

#[test]
fn every_layout_gives_the_same_sum() {
    #[derive(Clone, Copy)]
    #[repr(C)]
    struct Wide(bool, [u64; 6], [u64; 6], [u64; 6]);

    let (context, curve) = bls();
    let (packed, scalars) = (multiples(&context, &curve, &small([2, 3, 5])), small([1, 10, 100]));
    let check = |points: secant::Result<Points>, copied, factor| {
        let points = points.unwrap();
        let sum: Point = context.msm(&curve, G1, &points, Scalars::new(&scalars, Plain)).unwrap();
        assert_eq!((points.is_copy(), sum), (copied, multiples(&context, &curve, &small([factor]))[0]));
    };
    let wide: Vec<_> = packed.iter().enumerate().map(|(i, &[x, y])| Wide(i == 1, y, x, y)).collect();
    check(Points::of(&wide, Montgomery, |p| ([&p.2, &p.3], None)), false, 532);
    check(Points::of(&wide, Montgomery, |p| ([&p.2, &p.1], None)), true, 532);
    check(Points::of(&wide, Montgomery, |p| ([&p.2, &p.3], Some(&p.0))), true, 502);
    let references: Vec<_> = packed.iter().collect();
    check(Points::of(&references, Montgomery, |p| ([&p[0], &p[1]], None)), true, 532);
    let some = [Some(packed[0]), None, Some(packed[2])];
    check(Points::of(&some, Montgomery, |p| (p.as_ref().unwrap_or(&[[0; 6]; 2]).each_ref(), None)), true, 502);
    check(Ok(Points::new(&Buffer::from_slice(&context, &packed).unwrap(), Montgomery)), false, 532);

    assert_refused(limbs(&wide, |p| &p.1), "not the whole");
    assert_refused(limbs(&[&1u64], |x| *x), "not the whole");
    assert_refused(limbs_mut(&mut [Box::new(1u64)], |x| &mut **x), "not the whole");
}

#[test]
fn transforms_follow_the_definition() {
    let (context, curve) = bls();
    let fr = Field::<4>(number(&unhex(R)));
    let root = [0x0001000000000000, 0xec03000276030000, 0x8d51ccce760304d0, 0]; // 7^((r - 1)/4)
    let (input, shift) = (small([5, 3, 8, 1]), [11, 0, 0, 0]);
    let values_from = |shift, root: Scalar| -> Vec<Scalar> {
        let at = |z: Scalar| input.iter().rev().fold([0; 4], |sum, &a| fr.add(fr.multiply(sum, &z), a));
        std::iter::successors(Some(shift), |&z| Some(fr.multiply(z, &root))).take(4).map(at).collect()
    };
    let transform = |input: &[Scalar], how| {
        let mut output = vec![[0; 4]; input.len()];
        context.ntt_into(&curve, input, &mut output, how).map(|()| output).unwrap()
    };
    let plain = Ntt::default();
    let (v, cube) = (values_from([1, 0, 0, 0], root), fr.multiply(root, &fr.multiply(root, &root)));
    let reversed = [v[0], v[2], v[1], v[3]];
    assert_eq!(transform(&input, plain), v);
    assert_eq!(transform(&input, Ntt { coset: true, ..plain }), values_from([7, 0, 0, 0], root));
    assert_eq!(transform(&input, Ntt { output_order: Order::BitReversed, ..plain }), reversed);
    assert_eq!(transform(&reversed, Ntt { inverse: true, input_order: Order::BitReversed, ..plain }), input);
    assert_eq!(transform(&input.repeat(3), Ntt { size: Some(4), ..plain }), v.repeat(3));

    let mut elements: Vec<_> = input.iter().map(|&a| fr.montgomery(a)).collect();
    let [own_root, own_shift] = [cube, shift].map(|a| fr.montgomery(a).0 .0);
    let how = Ntt { root: Some(&own_root), shift: Some(&own_shift), form: Some(Montgomery), ..plain };
    context.ntt(&curve, limbs_mut(&mut elements, |x| &mut x.0 .0).unwrap(), how).unwrap();
    assert!(elements.iter().map(|x| x.0 .0).eq(values_from(shift, cube).into_iter().map(|a| fr.montgomery(a).0 .0)));
}

#[test]
fn bases_and_buffers_outlive_their_context_and_are_shared() {
    let (context, curve) = bls();
    let points = multiples(&context, &curve, &small(1..=40));
    let options = BasesOptions { precompute_bytes: usize::MAX, validate: true };
    let bases = Bases::new(&context, &curve, G1, &Points::new(&points, Montgomery), options).unwrap();
    let scalars = Buffer::from_slice(&context, &small(0..20)).unwrap();
    let factors = (0..16).flat_map(|i| [i * (i + 1) + (i + 1) * (i + 2), (i + 2) * (i + 6) + (i + 3) * (i + 7)]);
    let expected = multiples(&context, &curve, &small(factors));
    drop((context, curve, points));
    let sums = on_small_threads(16, |i| {
        let mut sums = [Point::default(); 2];
        bases.msm_many(i, 5, Scalars::new(scalars.slice(i..i + 4).unwrap(), Plain), &mut sums).map(|()| sums).unwrap()
    });
    assert_eq!(sums.concat(), expected);
}

#[test]
fn buffers_keep_and_free_their_items() {
    let (context, curve) = bls();
    let content = |buffer: &Buffer<Scalar>| {
        let mut items = small([9; 4]);
        buffer.read(0, &mut items).map(|()| items).unwrap()
    };
    let (source, mut buffer) = (Buffer::from_slice(&context, &small(1..5)).unwrap(), Buffer::new(&context, 4).unwrap());
    buffer.write(1, &small([7])).unwrap();
    buffer.copy_from(2, &source, 1..3).unwrap();
    assert_eq!(content(&buffer), small([0, 7, 2, 3]));
    buffer.write(3, &small([1])).unwrap();
    context.ntt(&curve, buffer.slice_mut(2..4).unwrap(), Ntt::default()).unwrap();
    assert_eq!(content(&buffer), small([0, 7, 3, 1]));
    buffer.wipe().unwrap();
    assert_eq!(content(&buffer), small([0; 4]));

    let used = context.describe().unwrap().memory_used;
    drop(buffer);
    assert!(context.describe().unwrap().memory_used < used);
    assert!(matches!(Buffer::<u64>::new(&Context::on("", 1 << 20).unwrap(), 1 << 20), Err(Error::OutOfMemory(_))));
}

#[test]
fn bad_points_fail_alone() {
    let (context, curve) = bls();
    let points = [[[0; 6]; 2], [[0; 6], [2, 0, 0, 0, 0, 0]], [[1; 6]; 2]];
    let points = Points::new(&points, Plain);
    let verdicts = vec![Verdict::Valid, Verdict::Invalid, Verdict::Malformed];
    assert_eq!(context.validate_points(&curve, G1, &points), Err(Error::Rejected(verdicts)));
}

#[test]
fn points_are_checked_unless_they_are_trusted() {
    let (context, curve) = bls();
    let (good, ones) = (multiples(&context, &curve, &small([2, 3, 5])), small([1, 1]));
    let msm = |points: Points| context.msm::<Point>(&curve, G1, &points, Scalars::new(&ones, Plain));
    let resident = |points: Points, validate| {
        Bases::new(&context, &curve, G1, &points, BasesOptions { validate, ..Default::default() })
    };
    assert_eq!(msm(Points::new(&good[..2], Montgomery).trusted()), Ok(good[2]));
    let trusted = resident(Points::new(&good[..2], Montgomery).trusted(), false).unwrap();
    assert_eq!(trusted.msm(Scalars::new(&ones, Plain)), Ok(good[2]));

    let wrong_form = || Points::new(&good[..2], Plain);
    assert_refused(msm(wrong_form()), "point 0 of `bases` is not on the curve");
    assert_refused(resident(wrong_form(), false), "is not on the curve");

    let of_order_three = [[[0; 6]; 2], [[0; 6], [2, 0, 0, 0, 0, 0]]];
    let outside = || Points::new(&of_order_three, Plain);
    assert_refused(msm(outside()), "subgroup");
    assert_refused(resident(outside(), false), "subgroup");
    assert_refused(resident(outside().trusted(), true), "subgroup");
    assert!(msm(outside().trusted()).is_ok() && resident(outside().trusted(), false).is_ok());
}

#[test]
fn a_buffer_outlives_a_temporary_context() {
    let mut buffer = Buffer::from_slice(&Context::new().unwrap(), &[3u64, 5]).unwrap();
    buffer.write(1, &[7]).unwrap();
    let mut items = [0; 2];
    buffer.read(0, &mut items).unwrap();
    assert_eq!(items, [3, 7]);
}

#[test]
fn wrong_shapes_name_the_argument() {
    let (context, curve) = bls();
    let (array, mut data) = ([Point::default(); 2], small(0..6));
    let (points, three) = (Points::new(&array, Plain), small(0..3));
    let scalars = |count| Scalars::new(&three[..count], Plain);
    assert_refused(context.msm::<Point>(&curve, G1, &points, scalars(1)), "scalars: it has 1 items");
    assert_refused(context.msm::<Point>(&curve, G2, &points, scalars(2)), "bases: an affine point");
    assert_refused(context.msm::<Scalar>(&curve, G1, &points, scalars(2)), "sums: an affine point");
    assert_refused(context.msm::<Point>(&curve, G1, &points, Scalars::new(&[1u64, 2], Plain)), "scalars: a scalar");
    assert_refused(context.multiply_generator_var(&curve, G1, scalars(3), &mut array.clone(), Plain), "products");
    assert_eq!(context.msm(&curve, G1, &Points::new(&array[..0], Plain), scalars(0)), Ok(Point::default()));

    let bases = Bases::new(&context, &curve, G1, &points, BasesOptions::default()).unwrap();
    assert_refused(bases.msm::<Point>(scalars(3)), "needs 3 bases");
    assert_refused(bases.msm_many(usize::MAX, usize::MAX, scalars(2), &mut array.clone()), "bases");
    assert_refused(bases.msm_many(0, 0, scalars(3), &mut array.clone()), "3 scalars");
    assert_refused(bases.msm_many(0, 0, scalars(2), &mut Vec::<Point>::new()), "2 scalars");

    let plain = Ntt::default();
    assert_refused(context.ntt(&curve, &mut data, plain), "data: the size");
    assert_refused(context.ntt(&curve, &mut data[..0], plain), "data: the size");
    assert_refused(context.ntt(&curve, &mut data, Ntt { size: Some(4), ..plain }), "data: 6 scalars");
    assert_refused(context.ntt(&curve, &mut [0u64; 8], plain), "data: a scalar");
    assert_refused(context.ntt_into(&curve, &three[..2], &mut data, plain), "output");
    assert_refused(context.ntt(&curve, &mut data[..2], Ntt { shift: Some(&[1; 4]), ..plain }), "shift: its form");
    assert_refused(context.ntt(&curve, &mut data[..2], Ntt { root: Some(&[]), form: Some(Plain), ..plain }), "root");

    let (mut buffer, foreign) = (Buffer::new(&context, 2).unwrap(), Buffer::new(&bls().0, 2).unwrap());
    assert_refused(buffer.write(0, &three), "items");
    assert_refused(buffer.read(usize::MAX, &mut data), "items");
    assert_refused(buffer.slice(1..3), "range");
    assert_refused(buffer.copy_from(0, &foreign, 0..2), "contexts");
    assert_refused(bases.msm::<Point>(Scalars::new(&foreign, Plain)), "another context");
    assert_refused(Buffer::<Scalar>::new(&context, usize::MAX / 32 + 2), "len");
    assert_refused(Curve::open("bls12-382"), "bls12-382");
}
