//! The classic mistakes. Most are about which packets count towards "twice in a row".

use common::prelude::*;

use crate::network::{NAT, Network, Packet};
use crate::{NOTHING_FOR_NAT, Nic};

const NO_REPEAT: &str = "no Y is repeated";

pub(crate) fn all() -> Vec<Mistake<Nic>> {
    vec![
        Mistake::in_one("the packet's X is taken instead of its Y", first_x),
        Mistake::in_two("the packet's X is taken instead of its Y", first_x),
        Mistake::in_two(
            "the repeat is looked for in what the NAT receives, and not in what it delivers",
            |nic| {
                let received = received(nic)?;
                let repeat = received.windows(2).find(|pair| pair[0] == pair[1]);
                Ok(repeat.context(NO_REPEAT)?[0].into())
            },
        ),
        Mistake::in_two("the answer is the first Y that the NAT has ever received before", |nic| {
            let mut seen = FastSet::default();
            Ok(received(nic)?.into_iter().find(|&y| !seen.insert(y)).context(NO_REPEAT)?.into())
        }),
        Mistake::in_two(
            "the NAT keeps the first packet since its last delivery, and not the newest",
            keeping_the_first,
        ),
        Mistake::choice(
            Part::Two,
            "the network is taken to be idle while a computer is still at work",
            |nic| Ok(nic.bursts()?.iter().flat_map(|it| u128::try_from(it.delivery.y)).collect()),
        ),
    ]
}

fn first_x(nic: &Nic) -> Result<Answer> {
    Ok(nic.opening()?.last().context(NOTHING_FOR_NAT)?.x.into())
}

/// Every Y that is sent to the NAT.
fn received(nic: &Nic) -> Result<Vec<i64>> {
    let packets = nic.bursts()?.iter().flat_map(|burst| &burst.packets);
    Ok(packets.filter(|packet| packet.to == NAT).map(|packet| packet.y).collect())
}

fn keeping_the_first(nic: &Nic) -> Result<Answer> {
    let mut network = Network::boot(&nic.program)?;
    let mut previous = None;
    loop {
        let first = network.run_until_idle()?.into_iter().find(|packet| packet.to == NAT);
        let delivery = first.context(NOTHING_FOR_NAT)?;
        if previous.replace(delivery.y) == Some(delivery.y) {
            return Ok(delivery.y.into());
        }
        network.deliver(Packet { to: 0, ..delivery })?;
    }
}
