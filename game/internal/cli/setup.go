package cli

import (
	"errors"
	"flag"
	"fmt"
	"strconv"
	"strings"

	"triumph/game/internal/match"
)

// sideFlags are the sides that have a flag, and a setting, of their own.
var sideFlags = []struct{ key, name string }{{"axis", "Axis"}, {"west", "West"}, {"ussr", "USSR"}}

// setupFlags are the flags that play and sim share. What they name is checked
// once all are read, since --game may come last.
type setupFlags struct {
	match.Options
	game      string
	twoPlayer bool
	seed      *uint64
	seats     []seatFlag
}

// seatFlag is one side's player, as the command line gave it.
type seatFlag struct {
	flag, side string
	player     match.Player
}

// declare takes the help for the defaults of the scenario and seats, and for the seed.
func (s *setupFlags) declare(flags *flag.FlagSet, scenario, players, seed string) {
	flags.StringVar(&s.game, "game", "", "play the game `KEY` (default "+match.FirstGame+")")
	flags.Func("seat", "give a side to a player, as `SIDE=P`; may be repeated. P is "+players, func(text string) error {
		side, player, ok := strings.Cut(text, "=")
		if !ok {
			return errors.New("it must be SIDE=PLAYER, like west=hard")
		}
		return s.addSeat("--seat "+side, strings.TrimSpace(side), player)
	})
	for _, side := range sideFlags {
		flags.Func(side.key, "the "+side.name+"'s player `P`, as for --seat", func(text string) error {
			return s.addSeat("--"+side.key, side.key, text)
		})
	}
	flags.StringVar(&s.Scenario, "scenario", "", "start from `S`: in Europe 1936, 1939, a challenge or a scenario file"+scenario)
	flags.StringVar(&s.Mode, "mode", "", "share the sides among the players in the way `ID`")
	flags.BoolVar(&s.twoPlayer, "two-player", false,
		"--mode two-player: the West and the USSR are one seat, set by --west")
	const variantHelp = "turn on the optional rule `ID`: in Europe territorial-straits or britannia; may be repeated"
	flags.Func("variant", variantHelp, func(key string) error {
		s.Variants = append(s.Variants, key)
		return nil
	})
	flags.Func("seed", seed, func(text string) error {
		n, err := strconv.ParseUint(text, 10, 63)
		if err != nil {
			return errors.New("it must be a whole number, 0 or more")
		}
		s.seed = &n
		return nil
	})
}

func (s *setupFlags) addSeat(flag, side, text string) error {
	player, err := parsePlayer(text)
	s.seats = append(s.seats, seatFlag{flag, side, player})
	return err
}

// parsePlayer reads "hard" or "hard:diplomat". Only a game can check the personality.
func parsePlayer(text string) (match.Player, error) {
	level, personality, chosen := strings.Cut(text, ":")
	kind, err := match.ParseKind(strings.TrimSpace(level))
	if err == nil && chosen && !kind.HasPersonality() {
		err = fmt.Errorf("only %s and %s have a personality", match.Normal, match.Hard)
	}
	return match.Player{Kind: kind, Personality: strings.TrimSpace(personality)}, err
}

// resolve returns the game and set-up that the flags ask for, with a player only for the sides that they name.
func (s *setupFlags) resolve(games match.Games) (g match.Game, setup match.Setup, err error) {
	if g, err = games.Find(s.game); err != nil {
		return nil, setup, usageError{err}
	}
	setup.Options = s.Options
	if setup.Mode, err = modeOf(g.Info(), s.Mode, s.twoPlayer); err != nil {
		return nil, setup, usageError{err}
	}
	if setup.Options, err = g.Info().Resolve(setup.Options); err != nil {
		return nil, setup, usageError{err}
	}
	setup.Players, err = s.players(g.Info())
	return g, setup, err
}

// modeOf joins the two ways to ask for a mode.
func modeOf(info *match.Info, mode string, twoPlayer bool) (string, error) {
	if !twoPlayer {
		return mode, nil
	}
	if _, err := info.Mode(match.TwoPlayer); err != nil {
		return "", err
	}
	if mode != "" && !strings.EqualFold(mode, match.TwoPlayer) {
		return "", fmt.Errorf("the mode cannot be both %s and %.40q", match.TwoPlayer, mode)
	}
	return match.TwoPlayer, nil
}

func (s *setupFlags) players(info *match.Info) (map[match.Side]match.Player, error) {
	players := map[match.Side]match.Player{}
	for _, seat := range s.seats {
		side, err := info.ParseSide(seat.side)
		if err == nil {
			players[side], err = info.ResolvePlayer(seat.player)
		}
		if err != nil {
			return nil, usagef("%.40s: %w", seat.flag, err)
		}
	}
	return players, nil
}

// checkSeats refuses a player for a side that has no seat of its own.
func (s *setupFlags) checkSeats(m *match.Match) error {
	info := m.Info()
	for _, given := range s.seats {
		side, _ := info.ParseSide(given.side) // players has checked it
		switch seat := m.SeatOf(side); {
		case seat == match.Public:
			return usagef("%s: nobody plays that side in the mode %s", given.flag, m.Status().Mode)
		case seat.First() != side:
			first := strings.TrimSuffix(given.flag, given.side) + info.Side(seat.First()).Key
			return usagef("%s has no seat of its own in the mode %s; %s sets %s",
				given.flag, m.Status().Mode, first, strings.Join(info.Keys(seat), " and "))
		}
	}
	return nil
}

// newMatch starts a match with the seed given, else the scenario's own, else the fallback.
func newMatch(g match.Game, setup match.Setup, seed *uint64, fallback uint64) (*match.Match, error) {
	if seed != nil {
		setup.Seed = *seed
		return match.New(g, setup)
	}
	if m, err := match.New(g, setup); err != nil || m.Setup().Seed != 0 {
		return m, err
	}
	return newMatch(g, setup, &fallback, 0)
}
