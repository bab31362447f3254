package sound

import (
	"math"
	"math/rand/v2"
)

// rate is the samples in a second.
const rate = 44100

// recipe is how a cue is made.
type recipe struct {
	seconds float64
	peak    float64 // how loud it is, up to 1
	make    func(*track)
}

// Pitches, in hertz.
const (
	c3, e3, g3 = 130.81, 164.81, 196.00
	c4, e4, g4 = 261.63, 329.63, 392.00
	c5, g5, c6 = 523.25, 783.99, 1046.50
	d3, a3, f3 = 146.83, 220.00, 174.61
)

var recipes = map[string]*recipe{
	Click: {0.06, 0.16, func(t *track) { t.knock(0, 1500, 1, 0.006) }},
	Refuse: {0.3, 0.3, func(t *track) {
		t.knock(0, 210, 1, 0.028)
		t.knock(0.11, 165, 0.9, 0.034)
	}},
	Block: {0.2, 0.5, func(t *track) {
		t.knock(0, 620, 1, 0.012)
		t.ring(0, 150, 0.6, 0.028) // the board beneath
		t.knock(0.032, 700, 0.25, 0.007)
	}},
	Card: {0.24, 0.24, func(t *track) {
		t.noise(0, 1, 0.09, 0.025, 1400, 5200)
		t.noise(0.12, 1.6, 0.002, 0.009, 500, 3800)
		t.ring(0.12, 190, 0.12, 0.014)
	}},
	Dice: {0.75, 0.42, func(t *track) {
		for die := range 3 {
			at, gap, force := 0.022*float64(die), 0.13+0.025*float64(die), 1.0
			for range 7 {
				t.knock(at, 1500+1300*t.random.Float64(), force, 0.005)
				t.ring(at, 230, 0.3*force, 0.014)
				at, gap, force = at+gap*(0.8+0.4*t.random.Float64()), gap*0.7, force*0.66
			}
		}
	}},
	Hit: {0.8, 0.6, func(t *track) {
		t.noise(0, 1, 0.001, 0.02, 400, 3000)
		t.noise(0, 5, 0.004, 0.15, 40, 320)
		t.drum(0, 62, 0.8)
	}},
	War: {2.8, 0.6, func(t *track) {
		for i := range 9 {
			t.drum(0.06*float64(i), d3/2, 0.15+0.05*float64(i))
		}
		t.drum(0.6, d3/2, 1.3)
		for _, pitch := range [...]float64{d3 / 2, d3, f3, a3} {
			t.horn(0.6, pitch, 0.3, 1.3)
		}
		t.echo()
	}},
	Turn: {1.2, 0.24, func(t *track) {
		t.bell(0, g5, 0.8)
		t.bell(0.13, c6, 1)
	}},
	Victory: {3.6, 0.55, func(t *track) {
		for _, n := range [...]struct{ at, pitch, length float64 }{
			{0, g3, 0.12}, {0.16, c4, 0.12}, {0.32, e4, 0.12}, {0.48, g4, 0.34}, {0.9, e4, 0.12}, {1.06, g4, 0.12},
		} {
			t.horn(n.at, n.pitch, 0.6, n.length)
		}
		for _, pitch := range [...]float64{c3, g3, e3 * 2, g4, c5} {
			t.horn(1.24, pitch, 0.3, 1.4)
		}
		t.drum(0.48, g3/2, 0.6)
		t.drum(1.24, c3/2, 1)
		t.echo()
	}},
}

// synthesise returns a cue's samples, which are the same every time.
func synthesise(cue string) []float32 {
	r := recipes[cue]
	t := &track{samples: make([]float64, int(r.seconds*rate)), random: rand.New(rand.NewPCG(1936, 1945))}
	r.make(t)
	loudest := 0.0
	for _, v := range t.samples {
		loudest = max(loudest, math.Abs(v))
	}
	out := make([]float32, len(t.samples))
	for i, v := range t.samples {
		// Fading the last tenth keeps the end from clicking.
		out[i] = float32(v / loudest * r.peak * min(1, 10*float64(len(out)-1-i)/float64(len(out))))
	}
	return out
}

// track is a sound being built. Times are in seconds.
type track struct {
	samples []float64
	random  *rand.Rand
}

// add mixes in a wave, given as a function of its own time.
func (t *track) add(at, length float64, wave func(s float64) float64) {
	start := int(at * rate)
	for i := start; i < min(len(t.samples), start+int(length*rate)); i++ {
		t.samples[i] += wave(float64(i-start) / rate)
	}
}

// ring is a pure tone that dies away.
func (t *track) ring(at, pitch, gain, decay float64) {
	t.add(at, 8*decay, func(s float64) float64 { return gain * math.Exp(-s/decay) * math.Sin(2*math.Pi*pitch*s) })
}

// noise is a hiss between two frequencies, that swells and dies away.
func (t *track) noise(at, gain, attack, decay, low, high float64) {
	var a, b, floor float64
	up, down := 1-math.Exp(-2*math.Pi*high/rate), 1-math.Exp(-2*math.Pi*low/rate)
	t.add(at, attack+8*decay, func(s float64) float64 {
		a += up * (2*t.random.Float64() - 1 - a)
		b += up * (a - b)
		floor += down * (b - floor)
		return gain * (b - floor) * min(s/attack, math.Exp((attack-s)/decay))
	})
}

// knock is wood being struck: a few clashing overtones, soon gone.
func (t *track) knock(at, pitch, gain, decay float64) {
	for i, ratio := range [...]float64{1, 1.59, 2.43, 3.71} {
		t.ring(at, pitch*ratio, gain/float64(1+i), decay/(1+0.4*float64(i)))
	}
	t.noise(at, gain, 0.0003, decay/4, pitch, 6*pitch)
}

func (t *track) bell(at, pitch, gain float64) {
	t.ring(at, pitch, gain, 0.24)
	t.ring(at, pitch*2.76, gain*0.16, 0.09)
	t.ring(at, pitch*5.4, gain*0.05, 0.04)
}

// drum is a kettledrum, which starts a little sharp.
func (t *track) drum(at, pitch, gain float64) {
	t.add(at, 1.5, func(s float64) float64 {
		phase := 2 * math.Pi * pitch * (s + 0.012*(1-math.Exp(-s/0.03)))
		return gain * math.Exp(-s/0.2) * (math.Sin(phase) + 0.5*math.Sin(1.5*phase) + 0.3*math.Sin(1.98*phase))
	})
	t.noise(at, gain, 0.001, 0.02, 80, 900)
}

// horn is a brass note: the harder it is blown, the more overtones it has.
func (t *track) horn(at, pitch, gain, length float64) {
	t.add(at, length+0.5, func(s float64) float64 {
		breath := min(1, s/0.04) * (0.8 + 0.2*math.Exp(-s/0.15)) * math.Exp(min(0, length-s)/0.07)
		phase := 2*math.Pi*pitch*s + 0.2*min(1, s)*math.Sin(2*math.Pi*5.2*s)
		// This is the sum of every harmonic, each a fraction r of the one below.
		r := 0.3 + 0.42*breath
		sin, cos := math.Sincos(phase)
		return gain * breath * sin / (1 - 2*r*cos + r*r)
	})
}

// echo puts the sound in a hall.
func (t *track) echo() {
	for _, delay := range [...]int{1553, 2843, 4271} {
		for i := delay; i < len(t.samples); i++ {
			t.samples[i] += 0.24 * t.samples[i-delay]
		}
	}
}
