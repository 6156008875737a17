//! Reaching the server: the proxy, whose certificates to trust, and knowing that nothing was sent.

use std::io::Read;
use std::sync::Arc;
use std::{env, fmt};

use anyhow::bail;
use site::{Address, Failure, Form, Settings, Transport};
use ureq::config::Config;
use ureq::http::Uri;
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::unversioned::resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{ConnectionDetails, Connector, DefaultConnector, NextTimeout};
use ureq::{Agent, Error, Proxy, ProxyProtocol};

const PROXY_VARIABLES: [&str; 6] =
    ["ALL_PROXY", "all_proxy", "HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];

/// The transport for these settings, through the proxy that the environment names.
pub fn connect(settings: &Settings) -> anyhow::Result<Box<dyn Transport>> {
    // A variable that is not Unicode still counts as set.
    let variable = |name: &str| env::var_os(name).map(|it| it.to_string_lossy().into_owned());
    Ok(Box::new(Https(agent(settings, proxy(&settings.address, &variable)?))))
}

#[derive(Debug)]
struct Https(Agent);

impl Transport for Https {
    fn send(
        &self,
        url: &str,
        cookie: &str,
        form: Option<Form<'_>>,
    ) -> Result<(u16, Box<dyn Read>), Failure> {
        let response = match form {
            Some(form) => self.0.post(url).header("Cookie", cookie).send_form(form),
            None => self.0.get(url).header("Cookie", cookie).call(),
        };
        let response = response.map_err(|error| match Unsent::within(&error) {
            Some(unsent) => Failure::Unsent(unsent.to_string()),
            None => Failure::Later(error.to_string().trim_start_matches("io: ").to_owned()),
        })?;
        Ok((response.status().as_u16(), Box::new(response.into_body().into_reader())))
    }
}

/// An agent that follows no redirect, and whose failures to connect are all [`Unsent`].
fn agent(settings: &Settings, proxy: Option<Proxy>) -> Agent {
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but builds in seconds")]
    let ring = Arc::new(rustls::crypto::ring::default_provider());
    let mut tls = TlsConfig::builder().unversioned_rustls_crypto_provider(ring);
    if settings.address.to_string().starts_with("https") {
        tls = tls.root_certs(roots());
    }
    let config = Agent::config_builder()
        .tls_config(tls.build())
        .user_agent(user_agent(env!("CARGO_PKG_REPOSITORY"), &settings.contact))
        .proxy(proxy)
        .max_redirects(0)
        .max_idle_connections(0)
        .http_status_as_error(false)
        .timeout_connect(Some(settings.timeout / 2))
        .timeout_global(Some(settings.timeout));
    let (connector, resolver) = (DefaultConnector::default(), DefaultResolver::default());
    Agent::with_parts(config.build(), BeforeSending(connector), BeforeSending(resolver))
}

fn user_agent(repository: &str, contact: &str) -> String {
    let known = [repository, contact].into_iter().filter(|it| !it.is_empty());
    format!("advent/{} ({})", env!("CARGO_PKG_VERSION"), common::text::join(known, "; "))
}

/// Those in `$SSL_CERT_FILE` or `$SSL_CERT_DIR`, else the system's; Mozilla's if there are none.
fn roots() -> RootCerts {
    let found = rustls_native_certs::load_native_certs().certs;
    let found: Vec<_> = found.iter().map(|der| Certificate::from_der(der).to_owned()).collect();
    if found.is_empty() { RootCerts::WebPki } else { RootCerts::new_with_certs(&found) }
}

/// The proxy for an address: the first HTTP proxy in the usual variables.
///
/// If they name only proxies that cannot be used, that is an error. ureq's own search would go
/// without one, and so show the site an address that the user meant to keep from it.
fn proxy(address: &Address, var: &dyn Fn(&str) -> Option<String>) -> anyhow::Result<Option<Proxy>> {
    let value = |name: &str| var(name).filter(|value| !value.trim().is_empty());
    let set: Vec<_> =
        PROXY_VARIABLES.iter().filter_map(|name| Some((name, value(name)?))).collect();
    let exceptions = value("NO_PROXY").or_else(|| value("no_proxy")).unwrap_or_default();
    let Some((first, _)) = set.first() else { return Ok(None) };
    if address.is_loopback() || is_excepted(address, &exceptions)? {
        return Ok(None);
    }
    match set.iter().find_map(|(_, url)| http_proxy(url.trim())) {
        Some(proxy) => Ok(Some(proxy)),
        // The value is not shown, since it may hold a password.
        None => bail!(
            "cannot use the proxy in ${first}: it must be an HTTP proxy, like http://HOST:PORT\n\
             Name one in $HTTPS_PROXY, or add adventofcode.com to $NO_PROXY to connect directly."
        ),
    }
}

/// The proxy at a URL, unless it is a SOCKS proxy or the URL is malformed.
fn http_proxy(url: &str) -> Option<Proxy> {
    let proxy = Proxy::new(url).ok()?;
    let is_http = matches!(proxy.protocol(), ProxyProtocol::Http | ProxyProtocol::Https);
    // ureq takes the default port in place of one that it cannot read.
    let authority = proxy.uri().authority()?;
    let is_port_read = authority.port().is_some() || authority.as_str().ends_with(proxy.host());
    (is_http && is_port_read && !proxy.host().is_empty()).then_some(proxy)
}

/// Whether a list of hosts, as in `$NO_PROXY`, covers an address. Only a proxy can be asked.
fn is_excepted(address: &Address, exceptions: &str) -> anyhow::Result<bool> {
    let hosts = exceptions.split(',').map(str::trim).filter(|host| !host.is_empty());
    let any = hosts.fold(Proxy::builder(ProxyProtocol::Http), ureq::ProxyBuilder::no_proxy);
    Ok(any.build()?.is_no_proxy(&address.to_string().parse()?))
}

/// A failure in looking up the host, connecting or shaking hands, so before any of a request left.
#[derive(Debug)]
struct Unsent(Error);

impl Unsent {
    fn mark(error: Error) -> Error {
        Error::Other(Box::new(Self(error)))
    }

    fn within(error: &Error) -> Option<&Self> {
        let Error::Other(inner) = error else { return None };
        inner.downcast_ref()
    }
}

impl fmt::Display for Unsent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The way to a proxy is a connection within the connection.
        match Self::within(&self.0) {
            Some(inner) => write!(f, "the proxy: {inner}"),
            None => f.write_str(self.0.to_string().trim_start_matches("io: ")),
        }
    }
}

impl std::error::Error for Unsent {}

/// One of ureq's first stages, with its errors marked. Their kinds and words differ between
/// systems, but the stage that they come from does not.
#[derive(Debug)]
struct BeforeSending<T>(T);

impl Resolver for BeforeSending<DefaultResolver> {
    fn resolve(
        &self,
        uri: &Uri,
        config: &Config,
        timeout: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, Error> {
        self.0.resolve(uri, config, timeout).map_err(Unsent::mark)
    }
}

impl Connector for BeforeSending<DefaultConnector> {
    type Out = <DefaultConnector as Connector>::Out;

    fn connect(&self, to: &ConnectionDetails, via: Option<()>) -> Result<Option<Self::Out>, Error> {
        self.0.connect(to, via).map_err(Unsent::mark)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn proxy_among(address: &Address, all: &[(&str, &str)]) -> anyhow::Result<Option<Proxy>> {
        proxy(address, &|name| all.iter().find(|it| it.0 == name).map(|it| it.1.to_owned()))
    }

    #[test]
    fn a_proxy_that_cannot_be_used_is_an_error() {
        let (site, loopback) =
            (Address::OFFICIAL, Address::loopback("http://127.0.0.1:1").unwrap());
        for set @ (name, _) in [
            ("ALL_PROXY", "socks5://me:secret@127.0.0.1:1080"),
            ("https_proxy", "socks4a://127.0.0.1"),
            ("HTTPS_PROXY", "htp://127.0.0.1:3128"),
            ("HTTPS_PROXY", "http://127.0.0.1:99999"),
            ("HTTPS_PROXY", "http://127.0.0.1:port"),
            ("HTTPS_PROXY", "http://:3128"),
            ("http_proxy", "not a url"),
        ] {
            let error = proxy_among(&site, &[set]).unwrap_err().to_string();
            assert!(error.contains(&format!("proxy in ${name}")), "{error}");
            assert!(!error.contains("secret"), "{error}");
            assert!(proxy_among(&site, &[set, ("no_proxy", "*")]).unwrap().is_none());
            assert!(proxy_among(&loopback, &[set]).unwrap().is_none());
        }
        for url in
            ["", " ", "127.0.0.1:3128", "http://127.0.0.1/", "https://[::1]:3128", "http://[::1]"]
        {
            assert!(proxy_among(&site, &[("HTTPS_PROXY", url)]).is_ok(), "{url}");
        }
    }

    #[test]
    fn a_socks_proxy_does_not_hide_an_http_one() {
        let among = |all: &[(&str, &str)]| proxy_among(&Address::OFFICIAL, all).unwrap();
        let socks = ("ALL_PROXY", "socks5://127.0.0.1:1080");
        let http = ("https_proxy", "http://me:p%40ss@127.0.0.1:3128");
        let found = among(&[socks, http, ("NO_PROXY", "a.test, b.test")]).unwrap();
        assert_eq!((found.port(), found.password()), (3128, Some("p@ss")));
        assert!(among(&[socks, http, ("NO_PROXY", "a.test, adventofcode.com")]).is_none());
    }

    #[test]
    fn the_user_agent_names_a_repository_only_if_there_is_one() {
        assert!(user_agent("", "me@a.test").ends_with(" (me@a.test)"));
        assert!(user_agent("https://a.test", "me").ends_with(" (https://a.test; me)"));
    }
}
