//! Statistics that one outlier cannot move.

/// The value that a share `q` of the samples lie below. There must be at least one.
pub fn quantile(samples: &[f64], q: f64) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    let position = q * (sorted.len() - 1) as f64;
    let (below, above) = (sorted[position.floor() as usize], sorted[position.ceil() as usize]);
    below + (above - below) * position.fract()
}

pub fn median(samples: &[f64]) -> f64 {
    quantile(samples, 0.5)
}
