package wire

func (s *Server) edit(verb string, r *request) (any, *failure) {
	return nil, r.unknownOp()
}
