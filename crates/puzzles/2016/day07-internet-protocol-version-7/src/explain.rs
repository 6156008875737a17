//! The working: the patterns in each address, and whether they are enough.

use common::prelude::*;
use common::text::{counted, join};

use crate::{Address, Network, abas, abbas, has_abba};

/// How many addresses are shown.
const SHOWN: usize = 12;

impl Explain for Network {
    const HINTS: &str = include_str!("../hints.txt");
    const ESSAY: &str = include_str!("lib.rs");

    fn working(&self, out: &mut Explanation) {
        let lines = counted(self.addresses.len(), "line");
        out.line(format_args!("{lines}, numbered from 1."));
        let numbered = || (1_usize..).zip(&self.addresses);
        out.part(Part::One, |out| {
            let with_abba = numbered().filter(|(_, address)| address.sequences().any(has_abba));
            let rows = with_abba.map(|(line, address)| {
                let outside = listed(address.outside().flat_map(abbas));
                let inside = listed(address.inside().flat_map(abbas));
                [line.to_string(), outside, inside, verdict(address.supports_tls())]
            });
            out.line("The addresses that have an ABBA:");
            out.table(["line", "outside", "inside", "TLS?"], rows, SHOWN);
            let outside = self.count(|address| address.outside().any(has_abba));
            let spoilt = outside - self.count(Address::supports_tls);
            out.line(format_args!(
                "Addresses with an ABBA outside: {outside}. Ruled out by one inside: {spoilt}."
            ));
            Ok(())
        });
        out.part(Part::Two, |out| {
            let with_aba =
                numbered().filter(|(_, it)| it.outside().flat_map(abas).next().is_some());
            let rows = with_aba.map(|(line, address)| {
                let outside = listed(address.outside().flat_map(abas));
                let inside = listed(address.inside().flat_map(abas));
                [line.to_string(), outside, inside, verdict(address.supports_ssl())]
            });
            out.line("The addresses that have an ABA outside the brackets:");
            out.table(["line", "outside", "inside", "SSL?"], rows, SHOWN);
            let lines = numbered().filter(|(_, it)| it.supports_ssl()).map(|(line, _)| line);
            out.line(format_args!("The lines that support SSL: {}", join(lines, " ")));
            Ok(())
        });
    }
}

fn listed<const N: usize>(patterns: impl Iterator<Item = [u8; N]>) -> String {
    join(patterns.map(|pattern| pattern.escape_ascii().to_string()), " ")
}

fn verdict(is_supported: bool) -> String {
    if is_supported { "yes" } else { "no" }.to_owned()
}
