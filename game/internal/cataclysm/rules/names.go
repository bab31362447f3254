package rules

import "slices"

// find returns the value that has an id, or zero.
func find[T ~uint8](ids []string, id string) T { return T(max(slices.Index(ids, id), 0)) }

// A vocabulary gives the ids of a type's values, of a set's members, or of a table's places.
type vocabulary interface{ ids(*Board) []string }

func (Power) ids(*Board) []string         { return powerIDs }
func (Ideology) ids(*Board) []string      { return ideologyIDs }
func (Counter) ids(*Board) []string       { return counterIDs }
func (Class) ids(*Board) []string         { return classIDs }
func (Pile) ids(*Board) []string          { return pileIDs }
func (Commitment) ids(*Board) []string    { return commitmentIDs }
func (Stability) ids(*Board) []string     { return stabilityIDs }
func (Posture) ids(*Board) []string       { return postureIDs }
func (Phase) ids(*Board) []string         { return phaseIDs }
func (WarStatus) ids(*Board) []string     { return warStatusIDs }
func (Faction) ids(*Board) []string       { return factionIDs }
func (ChinaStatus) ids(*Board) []string   { return chinaStatusIDs }
func (Ending) ids(*Board) []string        { return endingIDs }
func (Step) ids(*Board) []string          { return stepIDs }
func (Verb) ids(*Board) []string          { return verbIDs }
func (Policy) ids(*Board) []string        { return policyIDs }
func (OpKind) ids(*Board) []string        { return opKindIDs }
func (Kind) ids(*Board) []string          { return kindIDs }
func (Cause) ids(*Board) []string         { return causeIDs }
func (Special) ids(*Board) []string       { return specialIDs }
func (Factor) ids(*Board) []string        { return factorIDs }
func (Area) ids(b *Board) []string        { return b.areaIDs }
func (AreaSet) ids(b *Board) []string     { return b.areaIDs }
func (PowerSet) ids(*Board) []string      { return powerIDs }
func (Marks) ids(*Board) []string         { return markIDs }
func (Throw) ids(*Board) []string         { return factorIDs }
func (ByArea[T]) ids(b *Board) []string   { return b.areaIDs }
func (ByPower[T]) ids(*Board) []string    { return powerIDs }
func (ByIdeology[T]) ids(*Board) []string { return ideologyIDs }
func (ByCounter[T]) ids(*Board) []string  { return counterIDs }
func (ByFaction[T]) ids(*Board) []string  { return factionIDs }

func (p Power) String() string       { return powerIDs[p] }
func (i Ideology) String() string    { return ideologyIDs[i] }
func (c Counter) String() string     { return counterIDs[c] }
func (c Class) String() string       { return classIDs[c] }
func (p Pile) String() string        { return pileIDs[p] }
func (c Commitment) String() string  { return commitmentIDs[c] }
func (s Stability) String() string   { return stabilityIDs[s] }
func (p Posture) String() string     { return postureIDs[p] }
func (p Phase) String() string       { return phaseIDs[p] }
func (w WarStatus) String() string   { return warStatusIDs[w] }
func (f Faction) String() string     { return factionIDs[f] }
func (c ChinaStatus) String() string { return chinaStatusIDs[c] }
func (e Ending) String() string      { return endingIDs[e] }
func (s Step) String() string        { return stepIDs[s] }
func (v Verb) String() string        { return verbIDs[v] }
func (p Policy) String() string      { return policyIDs[p] }
func (k OpKind) String() string      { return opKindIDs[k] }
func (k Kind) String() string        { return kindIDs[k] }
func (c Cause) String() string       { return causeIDs[c] }
func (s Special) String() string     { return specialIDs[s] }
func (f Factor) String() string      { return factorIDs[f] }
