package wire

type mistakeMemory struct{}

func (s *Server) mistake(verb string, r *request) (any, *failure) {
	return nil, r.unknownOp()
}
