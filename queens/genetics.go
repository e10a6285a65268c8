package queens

// Genetics are the settings of the Genetic method. Start from [DefaultGenetics].
type Genetics struct {
	// Population is the number of boards in a generation, from 2 to MaxPopulation.
	Population int
	Fitness    Fitness
	Selection  Selection
	// Tournament is how many boards compete under TournamentSelection, from 1 to MaxPopulation.
	Tournament int
	// Crossover is the chance that a child has two parents, and is not a copy of one.
	Crossover float64
	// Mutation is the chance that two of a child's queens swap columns.
	Mutation float64
	// Elite is how many of the fittest live on unchanged. It is below Population.
	Elite int
}

// MaxPopulation is the largest Genetics.Population.
const MaxPopulation = 10_000

// A Fitness says how good a board is. More is better.
type Fitness string

// The kinds of fitness.
const (
	PeacefulPairs Fitness = "pairs"  // the pairs of queens that do not attack each other
	SafeQueens    Fitness = "queens" // the queens that no one attacks
)

// A Selection says how parents are drawn.
type Selection string

// The kinds of selection.
const (
	TournamentSelection Selection = "tournament" // the fittest of a few drawn at random
	RouletteSelection   Selection = "roulette"   // in proportion to fitness above the generation's worst
	RankSelection       Selection = "rank"       // in proportion to the place from the bottom
)

// DefaultGenetics returns settings that solve boards up to size 100 within a second or so.
func DefaultGenetics() Genetics {
	return Genetics{
		Population: 100, Fitness: PeacefulPairs, Selection: TournamentSelection, Tournament: 5,
		Crossover: 0.7, Mutation: 0.8, Elite: 2,
	}
}

func (g *Genetics) validate() error {
	isChance := func(p float64) bool { return p >= 0 && p <= 1 }
	switch {
	case g.Population < 2 || g.Population > MaxPopulation:
		return &OptionError{Option: "Population", Value: g.Population}
	case g.Fitness != PeacefulPairs && g.Fitness != SafeQueens:
		return &OptionError{Option: "Fitness", Value: g.Fitness}
	case g.Selection != TournamentSelection && g.Selection != RouletteSelection && g.Selection != RankSelection:
		return &OptionError{Option: "Selection", Value: g.Selection}
	case g.Tournament < 1 || g.Tournament > MaxPopulation:
		return &OptionError{Option: "Tournament", Value: g.Tournament}
	case !isChance(g.Crossover):
		return &OptionError{Option: "Crossover", Value: g.Crossover}
	case !isChance(g.Mutation):
		return &OptionError{Option: "Mutation", Value: g.Mutation}
	case g.Elite < 0 || g.Elite >= g.Population:
		return &OptionError{Option: "Elite", Value: g.Elite}
	}
	return nil
}
