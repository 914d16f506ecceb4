use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread;

/// A way to a port on loopback, which a test can cut.
pub struct Cable {
    pub port: u16,
    faults: Arc<Faults>,
}

#[derive(Default)]
struct Faults {
    cut: AtomicBool,
    /// The next request that has the word arrives, and its answer never does.
    word: std::sync::Mutex<Option<&'static str>>,
}

impl Cable {
    pub fn to(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0")?;
        let cable = Self {
            port: listener.local_addr()?.port(),
            faults: Arc::default(),
        };
        let faults = cable.faults.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                // Dropping it tells the caller that nothing is there.
                let _ = join(near, port, faults.clone());
            }
        });
        Ok(cable)
    }

    pub fn cut(&self, cut: bool) {
        self.faults.cut.store(cut, SeqCst);
    }

    pub fn lose_answer_to(&self, word: &'static str) {
        self.faults
            .word
            .lock()
            .map(|mut slot| *slot = Some(word))
            .ok();
    }
}

fn join(near: TcpStream, port: u16, faults: Arc<Faults>) -> io::Result<()> {
    let far = TcpStream::connect(("127.0.0.1", port))?;
    let (near_too, far_too) = (near.try_clone()?, far.try_clone()?);
    let deaf = Arc::new(AtomicBool::new(false));
    let still_deaf = deaf.clone();
    thread::spawn(move || {
        pump(&near, &far, |bytes| {
            let said = |word: &mut &str| String::from_utf8_lossy(bytes).contains(*word);
            let hit = faults
                .word
                .lock()
                .is_ok_and(|mut word| word.take_if(said).is_some());
            deaf.fetch_or(hit, SeqCst);
            !faults.cut.load(SeqCst)
        });
    });
    thread::spawn(move || pump(&far_too, &near_too, |_| !still_deaf.load(SeqCst)));
    Ok(())
}

fn pump(mut from: &TcpStream, mut to: &TcpStream, passes: impl Fn(&[u8]) -> bool) {
    let mut buffer = [0; 16 * 1024];
    let _ = to.set_nodelay(true);
    while let Ok(count @ 1..) = from.read(&mut buffer)
        && let Some(bytes) = buffer.get(..count).filter(|bytes| passes(bytes))
        && to.write_all(bytes).is_ok()
    {}
    let _ = (from.shutdown(Shutdown::Both), to.shutdown(Shutdown::Both));
}
