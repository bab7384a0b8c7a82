"""Taking samples: the sampler, its schedule, the timers and peak memory."""
