package wire

func (s *Server) play(verb string, r *request) (any, *failure) {
	return nil, r.unknownOp()
}
