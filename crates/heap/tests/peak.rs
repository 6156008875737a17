//! Every kind of allocation is counted, on any thread.

use std::hint::black_box;

use heap::peak_during;

fn main() {
    let block = |size| black_box(vec![1_u8; size]);
    assert_eq!(peak_during(|| ()), 0);
    assert_eq!(peak_during(|| drop([block(300), block(400)])), 700);
    assert_eq!(peak_during(|| [400, 300].into_iter().map(block).for_each(drop)), 400);
    assert_eq!(peak_during(|| drop(black_box(vec![0_u64; 50]))), 400);
    let grow = || black_box(&mut block(100)).reserve_exact(900);
    assert_eq!(peak_during(grow), 1000);

    let elsewhere = peak_during(|| drop(std::thread::spawn(move || block(1 << 20)).join()));
    assert_eq!(elsewhere >> 20, 1);
}
