//! What a view draws on.

use crate::analysis::AxisDomain;
use castnet_figure::{Figure, Span};

pub struct RenderContext {
    pub figure: Figure,
    /// Of the main axis: what the model asks for, stabilized by the [`AxisDomainCache`]; 0 to 1 if it asks for none.
    pub domain: Span,
}

/// Keeps the main axis fixed while a slider moves, so that a narrower interval looks narrower.
#[derive(Default)]
pub struct AxisDomainCache {
    cached: Option<Span>,
    pub is_dragging: bool,
}

impl AxisDomainCache {
    /// The cached domain, unless `requested` extends beyond it or is much narrower. During a drag the width never
    /// changes, and the domain only shifts to keep the center visible.
    pub fn resolve(&mut self, requested: Option<AxisDomain>) -> Span {
        let Some(requested) = requested else { return Span::new(0.0, 1.0) };
        let (span, cached) = (requested.span, self.cached.unwrap_or(requested.span));
        if requested.is_provisional {
            return cached;
        }
        let center = span.lerp(0.5);
        let fits =
            cached.contains(span.lerp(0.2)) && cached.contains(span.lerp(0.8)) && cached.width() < 5.0 * span.width();
        *self.cached.insert(match self.is_dragging {
            _ if fits => cached,
            true if cached.padded(-0.1).contains(center) => cached,
            true => Span::from_center(center, cached.width() / 2.0),
            false => span,
        })
    }
}
