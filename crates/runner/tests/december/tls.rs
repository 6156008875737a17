//! Whose certificates are trusted, against a TLS server on loopback.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::sync::Arc;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivatePkcs8KeyDer};
use rustls::{ServerConfig, ServerConnection, Stream};

use crate::scratch::{Scratch, finish};
use crate::server::Reply;

/// Self-signed for 127.0.0.1, with the Ed25519 key whose seed is all sevens.
const CERTIFICATE: &str = include_str!("loopback.pem");

/// Starts a server that calls every answer right, and returns its address.
fn start() -> String {
    let pkcs8 = [b"0.\x02\x01\x000\x05\x06\x03+ep\x04\"\x04 ".as_slice(), &[7; 32]].concat();
    let chain = vec![CertificateDer::from_pem_slice(CERTIFICATE.as_bytes()).unwrap()];
    #[allow(deprecated, reason = "the client uses ring too")]
    let config = ServerConfig::builder().with_no_client_auth();
    let config = config.with_single_cert(chain, PrivatePkcs8KeyDer::from(pkcs8).into());
    let (config, listener) = (Arc::new(config.unwrap()), TcpListener::bind("127.0.0.1:0").unwrap());
    let url = format!("https://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut socket in listener.incoming().flatten() {
            let mut connection = ServerConnection::new(Arc::clone(&config)).unwrap();
            let mut stream = Stream::new(&mut connection, &mut socket);
            if stream.read_exact(&mut [0]).is_ok()
                && let Reply::Raw(reply) = Reply::verdict("That's the right answer")
            {
                stream.write_all(&reply).unwrap();
                // Hanging up on unread bytes would reset the connection.
                _ = stream.read_to_end(&mut Vec::new());
            }
        }
    });
    url
}

#[test]
fn a_certificate_is_trusted_once_it_is_in_ssl_cert_file() {
    let (user, url) = (Scratch::new(), start());
    let mut submit = user.command("submit 2021/4 1 7");
    let refused = finish(submit.env("ADVENT_SITE_URL", url), 1);
    refused.says("cannot reach the site").says("$SSL_CERT_FILE");
    assert!(user.read("inputs/2021/day04/guesses.toml").contains("not-judged"));
    user.write("ours.pem", CERTIFICATE);
    finish(submit.env("SSL_CERT_FILE", "ours.pem"), 0).says("Right: 7");
}
